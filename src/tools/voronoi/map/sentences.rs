use crate::words::words;

words! {
    LISTING = "take the sites and the boundary
make each site’s Voronoi cell
keep the part inside the boundary
give each point to its nearest site
shade each cell by its value",
"merkezleri ve sınır alanını al
her merkezin Voronoi bölgesini oluştur
sınır alanının içindeki kısmı tut
her noktayı en yakın merkezine ver
her bölgeyi değerine göre renklendir";
    GIVEN = "{0} {0|site is|sites are} to share an area of {1}.", "{0} merkez, {1} birimkarelik bir alanı paylaşacak.";
    WHOLE = "Each site’s cell is all that is nearer to it than to any other. The cells take no notice of the boundary yet.",
        "Her merkezin bölgesi, ona ötekilerden daha yakın olan her yerdir. Bölgeler henüz sınır alanını gözetmiyor.";
    CLIPPED = "The boundary cuts the cells. They now cover it exactly, and {0} of them {0|is|are} in several pieces or {0|has|have} a hole.",
        "Sınır alanı bölgeleri kesiyor. Bölgeler artık onu tam olarak örtüyor; {0} tanesi birkaç parçalı ya da delikli.";
    GATHERED = "{0} {0|point goes to its|points go, each to its} nearest site. {1} gets the most: {2}.", "{0} noktanın her biri en yakın merkezine gidiyor. En çoğunu {1} alıyor: {2}.";
    SHADED = "The cells are shaded by “{0}”. Tap one for its figures.", "Bölgeler “{0}” değerine göre renklendirildi. Sayılarını görmek için birine dokunun.";
    PLAIN = "Tap a cell for its figures.", "Sayılarını görmek için bir bölgeye dokunun.";
    NOT_COUNTED = "{0} of the {1} points to count {0|is|are} outside the cells, and {0|is|are} not counted.",
        "Sayılacak {1} noktadan {0} tanesi bölgelerin dışında kaldığı için sayılmadı.";
    NOTHING_TO_COUNT = "There is nothing to shade by yet. Give some points to count.", "Henüz renklendirilecek bir değer yok. Sayılacak noktaları verin.";
    NO_SUCH_COLUMN = "The sites have {0} other {0|column|columns}, so there is no column {1} to shade by.", "Merkezlerin {0} ek sütunu var; renklendirilecek {1}. bir sütun yok.";
    CLOSE = "Close this site", "Bu merkezi kapat";
    OPEN_ALL = "Open all sites", "Bütün merkezleri aç";
}
