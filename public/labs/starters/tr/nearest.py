# p noktasına en yakın merkezin indisi.
# Eşitlik varsa en küçük indis.
def nearest_site(
    sites: list[tuple[float, float]],
    p: tuple[float, float],
) -> int | None:
    # 1. p'nin her merkeze uzaklığını sırayla ölçün.

    # 2. O ana kadarki en yakın merkezi saklayın.

    # 3. Merkezin kendisini değil, indisini döndürün.

    return None
