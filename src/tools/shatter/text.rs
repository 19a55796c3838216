use crate::words::words;

/// The lines of [`CODE`].
pub mod line {
    pub const CHECK: usize = 0;
    pub const SITES: usize = 1;
    pub const CUT: usize = 3;
    pub const CAP: usize = 4;
    pub const PUSH: usize = 5;
    pub const END: usize = 6;
}

words! {
    TITLE = "Shatter", "Parçalama";
    SUMMARY = "Break any closed mesh into solid Voronoi shards.", "Herhangi bir kapalı ağı katı Voronoi parçalarına ayırın.";
    CODE = "check that every edge has two sides
scatter sites, most near the impact
for each site, and each of its neighbours:
  cut the mesh half way between them
  close the cut with a flat cap
push each shard away, and spin it
the shards’ volumes add up to the whole",
"her kenarın iki yanı olduğunu denetle
merkezleri çoğu darbeye yakın dağıt
her merkez ve onun her komşusu için:
  ağı ikisinin tam ortasından kes
  kesiği düz bir kapakla kapat
her parçayı dışa it ve döndür
parçaların hacimleri toplamı bütüne eşittir";

    VASE = "A vase", "Vazo";
    BLOCK = "A block", "Blok";
    RING = "A ring", "Halka";
    BALL = "A ball", "Küre";
    SITES = "Sites", "Merkez";
    IMPACT = "Impact", "Darbe";
    STRENGTH = "Strength", "Şiddet";
    ABOUT_GLTF = "A mesh for each shard, with two materials and a collider", "Her parça için iki malzemeli bir model ve çarpıştırıcı";

    PLACE = "({0}, {1}, {2})", "({0}; {1}; {2})";
    HOLE = "The mesh is not closed: it has a hole at the edge from {0} to {1}. Fill its holes in a modelling program.",
        "Ağ kapalı değil: {0} ile {1} arasındaki kenarda bir delik var. Delikleri bir modelleme programında kapatın.";
    FLIPPED = "The mesh is not closed: the two faces at the edge from {0} to {1} point opposite ways. Recalculate its normals in a modelling program.",
        "Ağ kapalı değil: {0} ile {1} arasındaki kenarın iki yüzü zıt yönlere bakıyor. Normalleri bir modelleme programında yeniden hesaplayın.";
    BAD_VERTEX = "Vertex {0} of the mesh has a coordinate that is not a number, or is beyond 1e30.", "Ağın {0}. köşesinde sayı olmayan ya da 1e30’u aşan bir koordinat var.";
    BAD_TRIANGLE = "Triangle {0} of the mesh names a vertex that does not exist.", "Ağın {0}. üçgeni var olmayan bir köşeyi gösteriyor.";
    NO_VOLUME = "The mesh has no volume, so there is nothing to break.", "Ağın hacmi yok; kırılacak bir şey yok.";
    OVERLAPPING = "The mesh has separate parts that may overlap. If they do, so will the shards: unite the parts in a modelling program first.",
        "Ağın, üst üste binebilecek ayrı bölümleri var. Biniyorlarsa kırıklar da biner; bölümleri önce bir modelleme programında birleştirin.";
    AIM = "The tap that places the impact", "Darbeyi yerleştiren dokunuş";
    INSIDE_OUT = "The mesh’s faces point inwards. They have been turned to point outwards.", "Ağın yüzleri içe bakıyor. Dışa bakacak biçimde çevrildi.";
    SEAMS = "{0} {0|vertex was|vertices were} moved by a rounding error’s width, to close the mesh’s seams.", "Ağın dikişlerini kapatmak için {0} köşe, yuvarlama hatası kadar kaydırıldı.";

    WHOLE = "The mesh of {0} triangles is closed, so it has an inside. Tap it to hit it, or drag to turn it.",
        "{0} üçgenlik ağ kapalı; yani bir içi var. Vurmak için dokunun, döndürmek için sürükleyin.";
    SCATTERED = "{0} {0|site is|sites are} scattered inside it, most of them near the impact.", "İçine, çoğu darbeye yakın olmak üzere {0} merkez dağıtılıyor.";
    ONE_CELL = "One site keeps what is on its own side of the plane half way to each neighbour. Its shard is drawn out here, with the caps that close the cuts.",
        "Bir merkez, her komşusuyla arasındaki orta düzlemin kendi yanında kalanını alıyor. Parçası burada, kesikleri kapatan kapaklarıyla dışarı çekildi.";
    CRACKED = "The same cuts for every site give {0} closed {0|shard|shards}.", "Aynı kesikler her merkez için yapılınca {0} kapalı parça çıkıyor.";
    FLYING = "Each shard is pushed away from the impact and set spinning, the nearest the hardest.", "Her parça darbeden uzağa itilip döndürülüyor; en yakındakiler en sert.";
    DONE = "The {0} {0|shard has|shards have} a volume of {1} in all, and the mesh had {2}. Tap to hit it again, or drag to turn it.",
        "{0} parçanın toplam hacmi {1}; ağın hacmi de {2} idi. Yeniden vurmak için dokunun, döndürmek için sürükleyin.";

    SHARDS = "Shards", "Parça";
    OUTER_FACE = "Outer face", "Dış yüz";
    INNER_FACE = "Broken face", "Kırık yüz";
}
