use crate::words::words;

words! {
    RUN = "Run", "Çalıştır";
    RUN_KEYS = "Ctrl+Enter", "Ctrl+Enter";
    RUNNING = "Running…", "Çalışıyor…";
    LOADING = "Getting Python ready…", "Python hazırlanıyor…";
    START_AGAIN = "Start again", "Baştan başla";
    EARLIER_CODE = "Earlier code", "Önceki kod";
    CODE_LANGUAGE = "Programming language", "Programlama dili";
    NOT_RUN = "Press Run to test your function, and to see its picture.", "İşlevinizi sınamak ve resmini görmek için Çalıştır’a basın.";
    CHANGED = "The code has changed since it was run.", "Kod, son çalıştırmadan sonra değişti.";
    SOLVED = "Solved! All {0} tests pass.", "Çözüldü! {0} testin hepsi geçti.";
    PASSED = "{0} of {1} tests pass.", "{1} testten {0} tanesi geçti.";
    NEXT_LAB = "Next lab", "Sonraki laboratuvar";
    YOURS = "Yours", "Sizinki";
    RIGHT = "Right", "Doğrusu";
    SMALLEST = "Smallest failure", "En küçük hata";
    PICTURE = "Your picture", "Resminiz";
    PRINTED = "Printed", "Yazdırılan";
    LINE = "Line {0}", "{0}. satır";
    HINT = "Hint {0} of {1}", "İpucu {0} / {1}";
    UNSAVED = "This browser will not keep your code, so copy it before you leave.", "Bu tarayıcı kodunuzu saklamıyor; çıkmadan önce kopyalayın.";
    NO_SUCH_LAB = "There is no lab “{0}”, so this is the first.", "“{0}” diye bir laboratuvar yok; ilki açıldı.";
}
