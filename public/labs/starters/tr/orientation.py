# Sola dönüşte 1, sağa dönüşte -1, aynı doğruda 0.
def orientation(
    a: tuple[float, float],
    b: tuple[float, float],
    c: tuple[float, float],
) -> int | None:
    # 1. a'dan b'ye ve a'dan c'ye giden vektörleri bulun. a
    #    noktasının x değeri a[0], y değeri a[1] olur.

    # 2. Vektörel çarpımlarını hesaplayın.

    # 3. İşaretine göre 1, -1 ya da 0 döndürün.

    return None
