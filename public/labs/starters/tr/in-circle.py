# p noktası a, b ve c'den geçen çemberin içinde mi?
# Köşeler saat yönünün tersine sıralıdır.
def in_circle(
    a: tuple[float, float],
    b: tuple[float, float],
    c: tuple[float, float],
    p: tuple[float, float],
) -> bool | None:
    # 1. Hazır verilen circumcentre(a, b, c) ile merkezi
    #    bulun.

    # 2. a ile p'nin merkeze uzaklıklarını bulun.

    # 3. True ya da False döndürün. Çemberin üzeri, içi
    #    sayılmaz.

    return None
