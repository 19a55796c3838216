use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const SHRINK: usize = 0;
    pub const MESH: usize = 1;
    pub const SEARCH: usize = 3;
    pub const NARROW: usize = 5;
    pub const TURN: usize = 6;
    pub const END: usize = 7;
    /// These are of [`POLYANYA`](super::POLYANYA), which begins and ends on the same lines.
    pub const LOOK: usize = 4;
    pub const BEND: usize = 6;
}

words! {
    TITLE = "Navigation mesh", "Gezinme ağı";
    SUMMARY = "Triangulate the floor, and find the shortest way across it.", "Zemini üçgenleyin ve üzerindeki en kısa yolu bulun.";
    CODE = "shrink the floor by the agent’s radius
triangulate it, keeping its edges
until the goal’s triangle is reached:
  take the least of way so far + guess
for each gate between those triangles:
  narrow the funnel to the gate
  if its sides cross, turn at the corner
the turns are the path",
"zemini karakterin yarıçapı kadar daralt
kenarlarını koruyarak üçgenle
hedefin üçgenine varana dek:
  gelinen yol + tahmin en az olanı al
bu üçgenler arasındaki her geçit için:
  huniyi geçide göre daralt
  kenarları kesişirse köşeden dön
dönüş noktaları yolu verir";

    POLYANYA = "shrink the floor by the agent’s radius
triangulate it, keeping its edges
until no view promises a shorter path:
  take the view with the least total
  follow it for as long as it is whole
  split it at a triangle’s far corner
  at an obstacle’s corner, look behind it
follow the roots back from the goal",
"zemini karakterin yarıçapı kadar daralt
kenarlarını koruyarak üçgenle
daha kısa yol umudu kalmayana dek:
  toplamı en küçük bakışı al
  bölünmediği sürece onu izle
  onu bir üçgenin uzak köşesinden böl
  engel köşesindeysen arkasına da bak
hedeften geriye kökleri izle";

    SEARCH = "Search", "Arama";
    SHORTEST = "Shortest", "En kısa";
    A_STAR_AND_FUNNEL = "A* and funnel", "A* ve huni";
    SNAP = "Move the ends onto the mesh", "Uçları ağın üzerine taşı";
    TRIPS = "Trips", "Yolculuklar";
    ABOUT_TRIPS = "More starts and goals, as JSON: [[from, to], …]", "Başka başlangıç ve hedefler; JSON olarak: [[from, to], …]";
    HALL = "A hall with obstacles", "Engelli salon";
    NARROW_DOOR = "A narrow door", "Dar kapı";
    U_ROOM = "U-shaped room", "U biçimli oda";
    RADIUS = "Agent’s radius", "Karakterin yarıçapı";
    MESH = "Mesh", "Ağ";
    DELAUNAY = "Delaunay", "Delaunay";
    EARS = "Ear clipping", "Kulak kesme";
    START = "Start", "Başlangıç";
    GOAL = "Goal", "Hedef";
    TAP = "What a tap places", "Dokununca yerleşen";

    ROOM = "An agent of radius {0} is to cross this room without touching a wall.", "Yarıçapı {0} olan bir karakter, duvarlara değmeden bu odayı geçecek.";
    SHRUNK = "A margin of {0} is taken off along every wall. Wherever its centre is in the blue, the agent fits.",
        "Her duvar boyunca {0} birimlik bir pay ayrılıyor. Merkezi mavi alanda kaldıkça karakter sığar.";
    MESHED = "What is left is cut into {0} {0|triangle|triangles}, and each knows its neighbours.", "Kalan alan {0} üçgene bölünüyor; her üçgen komşularını biliyor.";
    SEARCHED = "A* takes the triangle with the least total: {0} walked so far, and {1} to the goal as the crow flies, make {2}.",
        "A*, toplamı en küçük üçgeni alıyor: gelinen yol {0}, hedefe kuş uçuşu {1}; toplam {2}.";
    FOUND = "The goal is reached after {0} {0|triangle|triangles}. Tracing back gives a corridor of {1}.", "{0} üçgenden sonra hedefe varıldı. Geriye doğru izleyince {1} üçgenlik bir koridor çıkıyor.";
    NARROWS = "The funnel looks through gate {0} of {1}. It may narrow, but never widens.", "Huni, {1} geçitten {0}. geçide bakıyor. Daralabilir, ama hiç genişlemez.";
    TURNS = "One side of the funnel would cross the other, so the path turns at {0}, and a new funnel starts there.",
        "Huninin bir kenarı ötekini kesecekti; bu yüzden yol {0} konumunda dönüyor ve orada yeni bir huni başlıyor.";
    DONE = "The path is {0} long, turns {1} {1|time|times}, and keeps {2} from every wall.", "Yolun uzunluğu {0}; {1} kez dönüyor ve her duvardan {2} birim uzak duruyor.";
    LOOKS = "From {0}, the search looks through this interval. No path that way can be shorter than {1}.",
        "Arama, {0} konumundan bu aralığın içinden bakıyor. Oradan geçen hiçbir yol {1} birimden kısa olamaz.";
    LOOKS_BEHIND = "The path bends at the corner {0}, which is the root of a view into its shadow. No path that way can be shorter than {1}.",
        "Yol {0} köşesinde bükülüyor; bu köşe, kendi gölgesine bakan bir bakışın kökü. Oradan geçen hiçbir yol {1} birimden kısa olamaz.";
    COULD_BE_SHORTER = "The shortest path is only {0} long: A* chose another corridor.", "En kısa yol yalnızca {0} birim: A* başka bir koridor seçti.";
    SNAPPED = "{0} is off the mesh, and has been moved to {1}.", "{0} ağın dışında; {1} konumuna taşındı.";
    SOLID = "Obstacles are solid, so the floor is what none of them covers.", "Engeller dolu kabul edilir; zemin, hiçbirinin örtmediği yerdir.";
    NOT_PAIRS = "Each trip must be a start and a goal, as in [[[1, 2], [8, 5]], …], but trip {0} is not.",
        "Her yolculuk, [[[1, 2], [8, 5]], …] gibi bir başlangıç ve bir hedef olmalı; {0}. yolculuk öyle değil.";
    FAILED_TRIPS = "{0} of the {1} trips {0|has|have} no path. The first is trip {2}: {3}", "{1} yolculuktan {0} tanesinin yolu yok. İlki {2}. yolculuk: {3}";
    NO_FLOOR = "No part of the room is wide enough for an agent of radius {0}.", "Odanın hiçbir yeri, yarıçapı {0} olan bir karaktere yetecek kadar geniş değil.";
    START_OFF = "There is no path: the start, {0}, is off the floor or within about {1} of a wall.", "Yol yok: başlangıç, {0}, zeminin dışında ya da bir duvara yaklaşık {1} birimden yakın.";
    GOAL_OFF = "The goal, {0}, is unreachable: it is off the floor or within about {1} of a wall.", "Hedefe, {0}, ulaşılamıyor: zeminin dışında ya da bir duvara yaklaşık {1} birimden yakın.";
    UNREACHABLE = "The goal is unreachable: no way to it is wide enough for an agent of radius {0}.", "Hedefe ulaşılamıyor: oraya giden hiçbir yol, yarıçapı {0} olan bir karaktere yetecek kadar geniş değil.";

    SEARCHED_COUNT = "Searched", "Aranan";
    MEAN_ANGLE = "Mean smallest angle", "Ortalama en dar açı";
    PATH = "Path", "Yol";
    FLOOR = "Floor", "Zemin";
    WALKABLE = "Where the agent fits", "Karakterin sığdığı yer";
    CHEAPEST = "Least total", "En küçük toplam";
    CORRIDOR = "Corridor", "Koridor";
    FUNNEL = "Funnel", "Huni";
    SEEN = "Seen", "Görülen";
    VIEW = "View", "Bakış";
    INTERVAL = "Interval", "Aralık";
    PORTAL = "Gate", "Geçit";
}
