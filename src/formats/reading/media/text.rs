use crate::words::words;

words! {
    BROKEN = "This {0} file cannot be read: {1}.", "Bu {0} dosyası okunamıyor: {1}.";
    NOT_A_PHOTO = "This is not a PNG or a JPEG. Save the picture as one of those; a phone’s HEIC needs converting too.",
        "Bu bir PNG ya da JPEG değil. Resmi bunlardan biri olarak kaydedin; telefonların HEIC dosyaları da dönüştürülmeli.";
    TOO_LARGE = "It is {0} × {1} pixels. The limit is {2} pixels in all, and {3} along a side.",
        "Boyutu {0} × {1} piksel. Sınır, toplamda {2} piksel ve bir kenarda {3} piksel.";
    READ_PHOTO = "A photo of {0} × {1} pixels.", "{0} × {1} piksellik bir fotoğraf.";
    REDUCED = "It is worked on at {0} × {1}.", "{0} × {1} boyutunda işleniyor.";
    FIRST_FRAME = "The image is animated, and only its first picture is used.", "Resim hareketli; yalnızca ilk karesi kullanılıyor.";
    NOT_GREY = "A heightmap must be grey, but the pixel in column {0} and row {1} has a colour.",
        "Yükseklik haritası gri olmalı; oysa {0}. sütun ve {1}. satırdaki piksel renkli.";
    LOSSY = "A JPEG does not keep heights exactly. Give the heightmap as a grey PNG or an ESRI ASCII grid.",
        "JPEG yükseklikleri tam saklamaz. Yükseklik haritasını gri bir PNG ya da ESRI ASCII ızgarası olarak verin.";
    TIFF = "A TIFF cannot be read. Convert it to an ESRI ASCII grid, as gdal_translate -of AAIGrid does, or to a 16-bit grey PNG.",
        "TIFF okunamıyor. gdal_translate -of AAIGrid ile ESRI ASCII ızgarasına ya da 16 bitlik gri bir PNG’ye dönüştürün.";
    TOO_NARROW = "A heightmap needs at least 2 × 2 pixels, one of them with a height.", "Yükseklik haritası en az 2 × 2 piksel olmalı ve bunlardan birinin yüksekliği bulunmalı.";
    READ_GRID = "A heightmap of {0} × {1} pixels.", "{0} × {1} piksellik bir yükseklik haritası.";
    UNKNOWN_HEIGHTS = "{0} {0|pixel has|pixels have} no height. The mesh spans {0|it|them}, and a corner takes the nearest height that is known.",
        "{0} pikselin yüksekliği yok. Ağ bunların üzerinden geçiyor; köşeler bilinen en yakın yüksekliği alıyor.";
    GRID_LACKS = "The grid’s header lacks a usable {0}.", "Izgaranın başlığında kullanılabilir bir {0} yok.";
    GRID_COUNT = "The header promises {0} × {1} heights, but the file has {2}.", "Başlık {0} × {1} yükseklik bildiriyor; oysa dosyada {2} tane var.";

    NOT_A_MESH = "This is not a mesh, or it is one that has been cut short. Give an OBJ, an STL or a GLB file.", "Bu bir üçgen ağı değil ya da yarıda kesilmiş. Bir OBJ, STL ya da GLB dosyası verin.";
    TOO_MANY_TRIANGLES = "The mesh has more triangles than the limit of {0}.", "Ağda {0} sınırından çok üçgen var.";
    NO_TRIANGLES = "The file has no triangles.", "Dosyada hiç üçgen yok.";
    READ_MESH = "{0}: a mesh of {1} {1|triangle|triangles}.", "{0}: {1} üçgenlik bir ağ.";
    OUTER_BUFFER = "This glTF keeps its mesh in another file. Save it as GLB, which is one file.",
        "Bu glTF, ağını başka bir dosyada tutuyor. Tek dosya olan GLB olarak kaydedin.";
    NOT_TRIANGLES = "{0} {0|part|parts} of the file {0|is|are} not a plain list of triangles, and {0|is|are} left out.",
        "Dosyanın {0} parçası düz bir üçgen listesi değil ve dışarıda bırakıldı.";
    MATERIALS_MERGED = "The file has {0} materials. All outer faces get one, and keep their UVs.",
        "Dosyada {0} malzeme var. Bütün dış yüzler tek bir malzeme alıyor; UV’leri korunuyor.";
    REST_POSE = "The mesh’s skin and morph targets are left out.", "Ağın iskelet bağları ve biçim hedefleri dışarıda bırakıldı.";
}
