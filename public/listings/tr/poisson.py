# Bridson algoritmasıyla Poisson disk örneklemesi: bir kutuda,
# birbirinden en az r uzakta duran rastgele noktalar.

from math import cos, dist, floor, sin, sqrt, tau
from random import randrange, uniform

Point = tuple[float, float]

# Sözde koddaki k. Arttıkça süre uzar, boşluklar azalır.
TRIES = 30


# p’den r ile 2r uzakta rastgele bir yer. Alan uzaklığın karesiyle
# büyür; halkanın dışına doğru daha çok yer vardır. Bu yüzden kare,
# r² ile 4r² arasından düzgün dağılımla seçilir, sonra kökü alınır.
def in_ring_around(p: Point, r: float) -> Point:
    angle = uniform(0, tau)
    d = r * sqrt(uniform(1, 4))
    return p[0] + d * cos(angle), p[1] + d * sin(angle)


def poisson(width: float, height: float, r: float) -> list[Point]:
    # 1. Hücreleri r/√2 eninde bir ızgara kur. Hücrenin köşegeni r
    # olduğundan bir hücreye en çok bir nokta düşer.
    grid: dict[tuple[int, int], Point] = {}
    side = r / sqrt(2)

    def cell_of(p: Point) -> tuple[int, int]:
        return floor(p[0] / side), floor(p[1] / side)

    # r’den yakın bir nokta en çok iki hücre ötededir; kaç nokta
    # olursa olsun 5 × 5 hücreye bakmak yeter.
    def is_crowded(p: Point) -> bool:
        column, row = cell_of(p)
        for i in range(column - 2, column + 3):
            for j in range(row - 2, row + 3):
                if (i, j) in grid and dist(grid[i, j], p) < r:
                    return True
        return False

    # 2. İlk noktayı koy ve etkin yap. Etkin nokta, yanında hâlâ yer
    # olabilecek noktadır.
    first = (uniform(0, width), uniform(0, height))
    grid[cell_of(first)] = first
    active = [first]

    # 3. Etkin nokta olduğu sürece rastgele birini, P’yi seç.
    while active:
        index = randrange(len(active))
        found = False

        # 4. En çok k kez dene.
        for _ in range(TRIES):
            # 5. P’den r ile 2r uzağa bir aday seç.
            candidate = in_ring_around(active[index], r)

            # 6. Dışarıda ya da bir noktaya r’den yakınsa reddet.
            x, y = candidate
            in_box = 0 <= x <= width and 0 <= y <= height
            if not in_box or is_crowded(candidate):
                continue

            # 7. Değilse yeni bir etkin noktadır; denemeyi bırak.
            grid[cell_of(candidate)] = candidate
            active.append(candidate)
            found = True
            break

        # 8. Hepsi reddedilirse P ızgarada kalır ama etkin olmaz.
        if not found:
            del active[index]

    # 10. Hiçbir iki nokta r’den yakın değildir.
    return list(grid.values())


if __name__ == "__main__":
    # Yaklaşık 150 nokta sığar; sayı her çalıştırmada değişebilir.
    print(len(poisson(800, 600, 46)))
