# p, ızgaradaki her noktadan en az r uzakta mı?
# grid[row][column] bir noktadır; hücre boşsa None olur.
def fits(
    p: tuple[float, float],
    grid: list[list[tuple[float, float] | None]],
    r: float,
) -> bool | None:
    # 1. p'nin sütununu x'ten, satırını y'den bulun.
    #    Hücrenin eni r / 2 ** 0.5 kadardır; int() aşağı
    #    yuvarlar.

    # 2. r'den yakın bir nokta bulunabilecek bütün hücreleri
    #    dolaşın. Izgaranın dışına çıkmayın.

    # 3. Böyle bir nokta varsa False, yoksa True döndürün.

    return None
