# Çokgenin alanının ağırlık merkezi. Köşeler saat yönünün
# tersine sıralıdır; çokgen içbükey olabilir.
def centroid(
    polygon: list[tuple[float, float]],
) -> tuple[float, float] | None:
    # 1. Üç toplamı 0'dan başlatın: total, x ve y.

    # 2. (x1, y1) köşesinden (x2, y2) köşesine giden her
    #    kenarın w ağırlığını bulun ve üç toplamı da
    #    güncelleyin.

    # 3. Bölmeleri yapıp (x, y) noktasını döndürün.

    return None
