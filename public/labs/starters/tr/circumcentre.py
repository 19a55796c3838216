# a, b ve c noktalarından geçen çemberin merkezi.
# Bu kodda bir hata var. Bulup düzeltin.
def circumcentre(
    a: tuple[float, float],
    b: tuple[float, float],
    c: tuple[float, float],
) -> tuple[float, float]:
    # a köşesine göre ölçüyoruz.
    bx = b[0] - a[0]
    by = b[1] - a[1]
    cx = c[0] - a[0]
    cy = c[1] - a[1]
    # a'nın b'ye ve c'ye uzaklıklarının kareleri.
    b2 = bx * bx + by * by
    c2 = cx * cx + cy * cy
    # (x, y), üç köşeye de eşit uzaklıktaki nokta.
    d = bx * cy - by * cx
    x = (cy * b2 - by * c2) / d
    y = (bx * c2 - cx * b2) / d
    return (a[0] + x, a[1] + y)
