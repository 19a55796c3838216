use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const SITES: usize = 0;
    pub const CUT: usize = 2;
    pub const PUSH: usize = 3;
    pub const FALL: usize = 4;
    pub const END: usize = 5;
}

words! {
    TITLE = "Fracture", "Kırılma";
    SUMMARY = "Hit a pane, and watch Voronoi shards fly.", "Bir cama vurun ve Voronoi parçalarının uçuşunu izleyin.";
    CODE = "scatter sites, most near the impact
make their Voronoi cells
cut the shape along the cells’ borders
push each shard away, and spin it
each tick: add gravity; bounce on the floor
the shards’ areas add up to the shape’s",
"merkezleri çoğu darbeye yakın dağıt
Voronoi bölgelerini oluştur
şekli bölge sınırları boyunca kes
her parçayı dışa it ve döndür
her an: yer çekimini ekle; yerden sektir
parçaların alanları toplamı şekle eşittir";

    GLASS_CODE = "run cracks out from the impact
snap the wedges across, most near it
cut the shape along the cracks
push each shard away, and spin it
each tick: add gravity; bounce on the floor
the shards’ areas add up to the shape’s",
"darbeden dışa doğru çatlaklar yürüt
dilimleri, en çok darbe yakınında, enine kır
şekli çatlaklar boyunca kes
her parçayı dışa it ve döndür
her an: yer çekimini ekle; yerden sektir
parçaların alanları toplamı şekle eşittir";

    PATTERN = "Pattern", "Desen";
    CELLS = "Cells", "Bölgeler";
    GLASS = "Glass", "Cam";
    PAGE = "The SVG’s page", "SVG’nin sayfası";
    ABOUT_OUTLINES = "The shards as an SVG, in your file’s coordinates", "Parçalar; dosyanızın koordinatlarında SVG olarak";
    PANE = "A pane", "Cam";
    WINDOW = "A window with a hole", "Delikli pencere";
    ARCH = "An arch", "Kemer";
    SITES = "Sites", "Merkez";
    IMPACT = "Impact", "Darbe";
    STRENGTH = "Strength", "Şiddet";
    THICKNESS = "Thickness of the mesh", "Model kalınlığı";
    ABOUT_GLTF = "A solid mesh for each shard, with UVs and a pivot", "Her parça için UV’li ve pivotlu katı bir model";

    WHOLE = "The shape is whole, and the blow will fall at {0}. Tap to hit it elsewhere.", "Şekil sağlam; darbe {0} konumuna inecek. Başka bir yere vurmak için dokunun.";
    SCATTERED = "{0} {0|site is|sites are} scattered. The stronger the blow, here {1}, the more of them crowd round the impact.",
        "{0} merkez dağıtılıyor. Darbe ne kadar şiddetliyse (burada {1}) merkezlerin o kadar çoğu darbenin çevresine yığılır.";
    RADIATED = "The blow bends the pane, and {0} cracks run straight out from it.", "Darbe camı büküyor ve ondan dışa doğru {0} çatlak yürüyor.";
    SNAPPED = "The wedges between them snap across, most often near the impact. Further out they stay long daggers. That makes {0} {0|shard|shards}.",
        "Aradaki dilimler, en çok darbe yakınında enine kırılıyor. Uzaktakiler uzun hançerler olarak kalıyor. Böylece {0} parça oluşuyor.";
    CRACKED = "The borders of their cells become cracks, which cut the shape into {0} {0|shard|shards}.", "Bölgelerin sınırları çatlak oluyor ve şekli {0} parçaya ayırıyor.";
    PUSHED = "Each shard is pushed away from the impact and set spinning, the nearest the hardest.", "Her parça darbeden uzağa itilip döndürülüyor; en yakındakiler en sert.";
    FALLING = "After {0} s, gravity has bent their paths. They bounce on the floor, but pass through each other.",
        "{0} sn sonra yer çekimi yollarını bükmüş durumda. Yerden sekiyorlar, ama birbirlerinin içinden geçiyorlar.";
    DONE = "The {0} {0|shard has|shards have} an area of {1} in all, and the shape had {2}. Tap to hit it again.",
        "{0} parçanın toplam alanı {1}; şeklin alanı da {2} idi. Yeniden vurmak için dokunun.";

    RAY = "Radial crack", "Işınsal çatlak";
    SHARD = "Shard", "Parça";
    SHARDS = "Shards", "Parça";
    CONVEX = "Convex pieces", "Dışbükey parça";
}
