use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const ROOM: usize = 0;
    pub const DELAUNAY: usize = 1;
    pub const SKIP: usize = 3;
    pub const TAKE: usize = 4;
    pub const LOOP: usize = 5;
    pub const DIG: usize = 6;
    pub const ENDS: usize = 7;
    pub const FLOOR: usize = 8;
    pub const LOCK: usize = 9;
    pub const CHECK: usize = 10;
}

words! {
    TITLE = "Dungeon", "Zindan";
    SUMMARY = "Scatter rooms, join them by a spanning tree, and dig corridors that you can walk.",
        "Odaları dağıtın, bir yayılan ağaçla birleştirin ve içinde yürüyebileceğiniz koridorlar kazın.";
    CODE = "place rooms at random, if they have space
triangulate the rooms’ centres
for each edge, the shortest first:
  skip it if its rooms are in one set
  else take it, and join their sets
put some other edges back, as loops
dig a corridor for each edge
put start and exit furthest apart
add any floors below, with stairs
lock tree edges, with each key on this side
flood from the start to check",
"yer varsa odaları rastgele yerleştir
odaların merkezlerini üçgenle
en kısadan başlayarak her kenar için:
  odaları aynı kümedeyse atla
  değilse al ve kümelerini birleştir
öteki kenarların birazını döngü diye ekle
her kenar için bir koridor kaz
girişi ve çıkışı en uzak odalara koy
varsa alt katları merdivenlerle ekle
ağaç kenarlarını kilitle; anahtarı beriye koy
girişten taşırarak doldurup denetle";

    ROOMS = "Rooms", "Oda";
    CIRCLES = "Circles on the tree’s edges", "Ağaç kenarlarının çemberleri";
    LOOP_SHARE = "Share of loops", "Döngü oranı";
    CORRIDORS = "Corridors", "Koridorlar";
    L_SHAPED = "L-shaped", "L biçimli";
    A_STAR = "A*, round rooms", "A*, odaları dolaşır";
    APART = "Kept apart", "Birbirine değmez";
    CLASSIC = "Classic", "Klasik";
    KEEP = "A keep with locks", "Kilitli kale";
    CATACOMBS = "Catacombs", "Katakomplar";
    HALLS = "Great halls", "Büyük salonlar";
    TOWER = "A tower", "Kule";
    LOCKS = "Locks", "Kilit";
    FLOORS = "Floors", "Kat";
    ROOM_SIZE = "Room size", "Oda boyutu";
    CORRIDOR_WIDTH = "Corridor width", "Koridor eni";
    ROLES = "Show the rooms’ roles", "Odaların rollerini göster";
    KEYS_HELD = "Keys", "Anahtar";
    ABOUT_GLTF = "Floors, walls, doors and stairs as meshes", "Zeminler, duvarlar, kapılar ve merdivenler; üçgen ağı olarak";
    WIDTH = "Width (0: to suit)", "En (0: otomatik)";
    HEIGHT = "Height (0: to suit)", "Boy (0: otomatik)";
    WALKER = "You", "Siz";
    WALK = "Walk", "Yürü";
    STOP = "Stop", "Dur";
    ABOUT_TMX = "A map for Tiled, with its tileset, in a zip", "Tiled haritası ve karo takımı; zip olarak";
    DO_NOT_FIT = "Only {0} of the {1} rooms found space on a map of {2} × {3} tiles. Ask for fewer, or make the map larger.",
        "{2} × {3} karoluk haritada {1} odadan yalnızca {0} tanesine yer bulundu. Daha az oda isteyin ya da haritayı büyütün.";

    FEWER_LOCKS = "There are corridors for only {0} of the {1} locks. Ask for more rooms.", "{1} kilitten yalnızca {0} tanesine yetecek koridor var. Daha çok oda isteyin.";
    FILE_DECIDES = "This is the level in the file. The settings for rooms, corridors, locks and floors do not change it.",
        "Bu, dosyadaki bölümdür. Oda, koridor, kilit ve kat ayarları onu değiştirmez.";
    LOCKS_KEEP_APART = "Corridors that merge could lead round a lock, so these keep apart.", "Birleşen koridorlar bir kilidi aşabilirdi; bu yüzden koridorlar birbirine değmiyor.";
    TOO_MANY_TILES = "That would be about {0} tiles, and the limit is {1}. Ask for fewer floors, or fewer or smaller rooms.",
        "Bu yaklaşık {0} karo eder; sınır {1}. Daha az kat, daha az ya da daha küçük oda isteyin.";

    EMPTY = "The map is {0} × {1} tiles of solid rock, and {2} {2|room is|rooms are} wanted.", "Harita {0} × {1} karoluk som kaya; {2} oda isteniyor.";
    PLACED = "A room of {0} × {1} tiles has enough space on every side. It becomes room {2}.",
        "{0} × {1} karoluk odanın her yanında yeterince boşluk var. {2} numaralı oda oluyor.";
    CROWDED = "A room of {0} × {1} tiles comes too close to room {2}, and is rejected.",
        "{0} × {1} karoluk oda, {2} numaralı odaya fazla yaklaşıyor ve reddediliyor.";
    TRIANGULATED = "The rooms make {0} {0|pair|pairs}. The Delaunay triangulation of their centres keeps {1}, and the shortest network is among those.",
        "Odalar {0} çift oluşturuyor. Merkezlerinin Delaunay üçgenlemesi bunlardan {1} tanesini tutuyor; en kısa ağ da bunların içinde.";
    TAKEN = "The shortest edge left, {2} long, joins rooms {0} and {1}. They are in different sets, so it is taken and the sets merge.",
        "Kalan en kısa kenar ({2} birim), {0} ve {1} numaralı odaları bağlıyor. Odalar ayrı kümelerde; kenar alınıyor ve kümeler birleşiyor.";
    SKIPPED = "The shortest edge left, {2} long, joins rooms {0} and {1}. They are in one set already, so it is skipped.",
        "Kalan en kısa kenar ({2} birim), {0} ve {1} numaralı odaları bağlıyor. Odalar zaten aynı kümede; kenar atlanıyor.";
    LOOPED = "The edge from room {0} to room {1} is put back, as one of {2} {2|loop|loops} from the {3} edges outside the tree.",
        "{0} ve {1} numaralı odalar arasındaki kenar geri ekleniyor. Ağacın dışındaki {3} kenardan {2} tanesi döngü olacak.";
    DUG_L = "A corridor runs {2} tiles from room {0} to room {1}: first across, then up or down.",
        "{0} numaralı odadan {1} numaralı odaya {2} karoluk bir koridor kazılıyor: önce yatay, sonra dikey.";
    DUG_A_STAR = "A* finds a way of {2} tiles from room {0} to room {1}, round the other rooms.",
        "A*, {0} numaralı odadan {1} numaralı odaya, öteki odaları dolaşan {2} karoluk bir yol buluyor.";
    DUG_APART = "A* finds a way of {2} tiles from room {0} to room {1}. It touches no other corridor, and has a door at each end.",
        "A*, {0} numaralı odadan {1} numaralı odaya {2} karoluk bir yol buluyor. Yol başka koridora değmiyor; iki ucunda da kapı var.";
    DESCENDED = "Floor {0} is made in the same way, with {1} {1|room|rooms}. Its first lies right under the exit above, which becomes the stairs.",
        "{0}. kat da aynı yolla, {1} odayla yapılıyor. İlk odası üst katın çıkışının tam altında; o çıkış merdiven oluyor.";
    LOCKED = "Lock {0} closes an edge of the tree that no loop goes round. Its key lies among the {1} of {2} tiles that can be reached before it.",
        "{0}. kilit, ağacın hiçbir döngüyle aşılamayan bir kenarını kapatıyor. Anahtarı, {2} karodan ondan önce ulaşılabilen {1} tanesinin arasında.";
    SEEKING_KEY = "Key {0} is {1} {1|step|steps} away. Move with the arrows or W, A, S and D, and press E on a key or on stairs.",
        "{0}. anahtara {1} adım var. Oklarla ya da W, A, S, D ile ilerleyin; anahtarda ve merdivende E’ye basın.";
    AT_KEY = "Here is key {0}. Take it, and its door opens.", "{0}. anahtar burada. Alırsanız kapısı açılır.";
    TAKE_KEY = "Take the key", "Anahtarı al";
    GO_DOWN = "Go down", "Aşağı in";
    GO_UP = "Go up", "Yukarı çık";
    CUTS = "It cuts through room {0}.", "Koridor {0} numaralı odanın içinden geçiyor.";
    ENDS = "Walls and doors go up. The start and the exit are as far apart as the rooms allow: {0} steps.",
        "Duvarlar örülüyor, kapılar takılıyor. Giriş ile çıkış, odaların elverdiği kadar uzak: {0} adım.";
    FLOODED = "A flood checks the tiles themselves. Within {0} steps of the start it has reached {1} of {2}.",
        "Karolar taşırarak doldurmayla denetleniyor. Girişten {0} adım içinde {2} karodan {1} tanesine ulaşıldı.";
    DONE = "{0} {0|room|rooms} and {1} {1|corridor|corridors}. {2} of the {3} open tiles can be reached from the start.",
        "{0} oda ve {1} koridor. Açık {3} karodan {2} tanesine girişten ulaşılabiliyor.";
    WALKING = "The exit is {0} {0|step|steps} away. Move with the arrows or W, A, S and D, or tap a tile.",
        "Çıkışa {0} adım var. Oklarla ya da W, A, S, D tuşlarıyla ilerleyin veya bir karoya dokunun.";
    ARRIVED = "You have found the exit. The shortest way from the start takes {0} steps.", "Çıkışı buldunuz. Girişten en kısa yol {0} adım sürüyor.";

    PAIRS = "All pairs", "Bütün çiftler";
    DELAUNAY_EDGES = "Delaunay", "Delaunay";
    TREE = "Tree", "Ağaç";
    LOOPS = "Loops", "Döngü";
    ROOM = "Room", "Oda";
    NEW_ROOM = "New room", "Yeni oda";
    REJECTED = "Rejected", "Reddedilen";
    CORRIDOR = "Corridor", "Koridor";
    NEW_CORRIDOR = "New corridor", "Yeni koridor";
    CUT_ROOM = "Room cut through", "İçinden geçilen oda";
    DOOR = "Door", "Kapı";
    LOCK = "Locked door", "Kilitli kapı";
    STAIRS = "Stairs", "Merdiven";
    START_ROOM = "First room", "İlk oda";
    BOSS_ROOM = "Boss", "Baş düşman";
    KEY_ROOM = "Key room", "Anahtar odası";
    TREASURE_ROOM = "Treasure", "Hazine";
    REACHED = "Reached", "Ulaşılan";
    WAY = "Shortest way from the start", "Girişten en kısa yol";
    START = "Start", "Giriş";
    EXIT = "Exit", "Çıkış";
}
