use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const POINTS: usize = 0;
    pub const CELLS: usize = 1;
    pub const LAND: usize = 2;
    pub const LAKES: usize = 3;
    pub const ELEVATION: usize = 4;
    pub const RIVERS: usize = 5;
    pub const MOISTURE: usize = 6;
    pub const BIOMES: usize = 7;
    pub const DRAW: usize = 8;
    pub const VILLAGES: usize = 9;
}

words! {
    TITLE = "Island", "Ada";
    SUMMARY = "Voronoi cells become coast, mountains, rivers, forests and villages.", "Voronoi bölgeleri kıyıya, dağlara, ırmaklara, ormanlara ve köylere dönüşür.";
    CODE = "scatter points
make their cells, and relax them
land = where noise is high, off the edge
flood from the edge; the rest are lakes
raise each cell above where it drains
add up the rain; rivers carry the most
moisture = nearness to fresh water
biome = table[height, moisture]
bend the borders, and shade the slopes
settle villages, and join them by roads",
"noktaları dağıt
bölgelerini oluştur ve gevşet
kara = kenardan uzak, gürültüsü yüksek yer
kenardan taşırarak doldur; kalan su göldür
her bölgeyi aktığı yerden yükseğe koy
yağmuru topla; en çoğunu ırmaklar taşır
nem = tatlı suya yakınlık
biyom = tablo[yükseklik, nem]
sınırları bük, yamaçları gölgele
köyleri kur ve yollarla bağla";

    SHAPE = "Shape", "Biçim";
    ARCHIPELAGO = "Archipelago", "Takımada";
    ATOLL = "Atoll", "Atol";
    CONTINENT = "Continent", "Kıta";
    RAIN = "Rain", "Yağış";
    WARMTH = "Warmth", "Sıcaklık";
    INLAND = "Villages inland", "İç kesimdeki köyler";
    TAP = "Brush", "Fırça";
    SELECT = "Select", "Seç";
    MOUNTAIN = "Mountain", "Dağ";
    BRUSH = "Brush radius", "Fırça yarıçapı";
    STROKES = "Strokes", "Fırça izleri";
    SMOOTH = "Smooth heights", "Yumuşak yükseklikler";
    ABOUT_PACK = "A terrain pack: heights, biomes, water and trees", "Arazi paketi: yükseklikler, biyomlar, su ve ağaçlar";
    BRUSH_IS_DRY = "A link holds {0} dabs. Undo some, or wipe the strokes.", "Bir bağlantıya {0} dokunuş sığar. Birkaçını geri alın ya da izleri silin.";
    CELLS = "Cells", "Bölge";
    RELAX = "Lloyd steps", "Lloyd adımı";
    LAND_SHARE = "Share of land", "Kara oranı";
    RIVERS = "Rivers", "Irmak";
    VILLAGES = "Villages", "Köy";
    NOISY = "Noisy borders", "Kıvrımlı sınırlar";
    SHADING = "Hill shading", "Yamaç gölgeleri";
    TERRITORIES = "Show the villages’ territories", "Köylerin topraklarını göster";
    SIZE = "Heightmap size", "Yükseklik haritası";
    SELECTED = "Selected cell", "Seçili bölge";
    ABOUT_GEOJSON = "Cells, rivers, roads and villages, for a GIS", "Bölgeler, ırmaklar, yollar ve köyler; CBS için";
    ABOUT_HEIGHTMAP = "A 16-bit PNG, for an engine’s terrain", "Oyun motorunun arazisi için 16 bitlik PNG";
    ABOUT_GLTF = "The terrain as a coloured mesh", "Arazi; renkli bir üçgen ağı olarak";

    BAD_DAB = "{0} is not a dab of the brush, which has ten digits and begins with 1, 2 or 3.", "{0} bir fırça dokunuşu değil; dokunuş on basamaklıdır ve 1, 2 ya da 3 ile başlar.";
    OUTLINE_FITTED = "The outline has been scaled by {0} and centred, to fit the map from (0, 0) to (1000, 1000).",
        "Dış hat, (0, 0) ile (1000, 1000) arasındaki haritaya sığması için {0} ile ölçeklendi ve ortalandı.";
    OUTLINED = "The {0} {0|cell|cells} whose sites are inside your outline become land.", "Merkezi dış hattınızın içinde kalan {0} bölge kara oluyor.";
    PAINTING = "Drag on the map to paint. Heights, rivers, biomes and roads are worked out again from each stroke.",
        "Boyamak için haritada sürükleyin. Yükseklikler, ırmaklar, biyomlar ve yollar her izden sonra yeniden hesaplanır.";
    IN_SPACE = "The Delaunay triangles, lifted to their sites’ heights, are the ground. {0} {0|tree stands|trees stand} on it. Drag to turn it.",
        "Merkezlerinin yüksekliğine kaldırılan Delaunay üçgenleri zemini oluşturuyor. Üzerinde {0} ağaç var. Döndürmek için sürükleyin.";
    WIPE = "Wipe the strokes", "İzleri sil";
    POINTS = "{0} {0|point falls|points fall} at random.", "{0} nokta rastgele düşüyor.";
    FIRST_CELLS = "Each gets its Voronoi cell. Random cells are very uneven.", "Her nokta Voronoi bölgesini alıyor. Rastgele bölgeler çok düzensiz.";
    RELAXED = "Lloyd step {0}: every site moves to its centroid, which evens the cells out.", "{0}. Lloyd adımı: her merkez ağırlık merkezine taşınıyor ve bölgeler dengeleniyor.";
    ALL_SEA = "Every cell is under water. An island needs more cells, or a larger share of land.", "Bütün bölgeler su altında. Ada için daha çok bölge ya da daha yüksek bir kara oranı gerek.";
    LAND_RISES = "Smooth noise, lowered towards the edge, picks {0} {0|cell|cells} as land.", "Kenarlara doğru alçaltılan yumuşak bir gürültü, {0} bölgeyi kara olarak seçiyor.";
    FLOODED = "A flood from the edge finds {0} cells of sea. The {1} {1|cell|cells} of water that it cannot reach {1|is a lake|are lakes}.",
        "Kenardan taşırarak doldurma {0} deniz bölgesi buluyor. Ulaşamadığı {1} su bölgesi göl oluyor.";
    RAISED = "The land rises from the coast, each cell above the one that it drains to. Where much water will flow it rises slowly, as a valley.",
        "Kara kıyıdan yükseliyor; her bölge, suyunun aktığı bölgeden daha yüksek. Çok su akacak yerler yavaş yükselip vadi oluyor.";
    DRAINED = "Rain runs from every cell to a lower neighbour, or across a lake. There are no pits, so all of it reaches the sea.",
        "Yağmur her bölgeden daha alçak bir komşuya ya da gölün öte yanına akıyor. Hiç çukur olmadığından hepsi denize varıyor.";
    RIVERS_RUN = "Where enough rain has gathered, {0} {0|river begins|rivers begin}. A river widens as others join it.",
        "Yeterince yağmurun toplandığı yerlerde {0} ırmak doğuyor. Irmaklar birleştikçe genişliyor.";
    MOISTENED = "Land is wetter near rivers and lakes, and where the weather brings rain.", "Irmak ve göl kenarları ile yağış alan yerler daha nemli.";
    COVERED = "Height and moisture choose each cell’s biome from a table.", "Yükseklik ve nem, her bölgenin biyomunu bir tablodan seçiyor.";
    WOBBLED = "Noise bends the borders, alike on both sides, so the polygons no longer show. Only the picture changes.",
        "Gürültü, sınırları iki yanda da aynı biçimde büküyor; çokgenler artık seçilmiyor. Yalnızca resim değişiyor.";
    SHADED = "A sun in the north-west lights the slopes that face it.", "Kuzeybatıdaki güneş, kendisine bakan yamaçları aydınlatıyor.";
    SETTLED = "{0} {0|village settles|villages settle} on low land by water. A territory is a Voronoi cell again, measured by the effort of walking.",
        "Su kenarındaki alçak yerlere {0} köy kuruluyor. Topraklar yine birer Voronoi bölgesi; ama bu kez ölçü, yürüme zahmeti.";
    DONE = "{1} {1|village has|villages have} {0} {0|road|roads} in all, kept to land and gentle slopes. Tap a cell to see its data.",
        "{1} köyün toplam {0} yolu var; yollar karada kalıp yumuşak yamaçları izliyor. Verilerini görmek için bir bölgeye dokunun.";

    LAND = "Land", "Kara";
    CELL_NUMBER = "Cell {0}", "Bölge {0}";
    ELEVATION = "Elevation", "Yükseklik";
    MOISTURE = "Moisture", "Nem";
    FLOW = "Flow", "Akış";
    PERCENT = "{0}%", "%{0}";
    VILLAGE = "Village", "Köy";
    TERRITORY = "Territory", "Köy toprağı";
    ROAD = "Road", "Yol";
    RIVER = "River", "Irmak";
    DOWNHILL = "Way downhill", "Suyun yolu";
    SEA = "Sea", "Deniz";
    LAKE = "Lake", "Göl";
    BEACH = "Beach", "Kumsal";
    DESERT = "Desert", "Çöl";
    GRASSLAND = "Grassland", "Çayır";
    FOREST = "Forest", "Orman";
    RAINFOREST = "Rainforest", "Yağmur ormanı";
    SHRUBLAND = "Shrubland", "Çalılık";
    TAIGA = "Taiga", "Tayga";
    ROCK = "Rock", "Kayalık";
    SNOW = "Snow", "Kar";
}
