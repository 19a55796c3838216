# Üçgenlerden yalnızca birinde bulunan kenarlar.
# Her üçgen, saat yönünün tersine sıralı üç indistir.
def rim(
    triangles: list[tuple[int, int, int]],
) -> list[tuple[int, int]] | None:
    # 1. Her üçgenin üç kenarını listeleyin. Her kenar bir
    #    indis çifti olsun: (a, b).

    # 2. İki üçgenin paylaştığı kenarları eleyin.

    # 3. Kalanları, yönlerini değiştirmeden döndürün.

    return None
