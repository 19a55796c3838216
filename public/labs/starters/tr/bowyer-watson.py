# Delaunay üçgenleri; her biri üç indisten oluşur.
def bowyer_watson(
    points: list[tuple[float, float]],
) -> list[tuple[int, int, int]] | None:
    # Dev üçgenin köşeleri: n, n + 1 ve n + 2.
    n = len(points)
    vertices = points + [
        (-100000, -61000),
        (100000, -61000),
        (1000, 100000),
    ]
    # Her üçgeni saat yönünün tersine sıralı tutun.
    triangles = [(n, n + 1, n + 2)]

    for i in range(n):
        p = vertices[i]

        # 1. Çemberi p'yi içeren kötü üçgenleri bulun. Hazır
        #    verilen in_circle(a, b, c, p) indis değil,
        #    nokta alır.

        # 2. Oyuğun kenarlarını bulun: bunlar yalnızca bir
        #    kötü üçgende bulunan kenarlardır.

        # 3. Kötü üçgenleri silin. Oyuğun her kenarı ile i
        #    köşesinden yeni bir üçgen kurun.

    # 4. Dev üçgenin hiçbir köşesini kullanmayan üçgenleri
    #    döndürün.
    return None
