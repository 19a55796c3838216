use crate::words::words;

words! {
    HOMEWORK = "Homework", "Ödev";
    LAB = "Lab: {0}", "Laboratuvar: {0}";
    ID_NUMBER = "ID number", "Öğrenci numarası";
    USERNAME = "Username", "Kullanıcı adı";
    EMAIL = "Email address", "E-posta adresi";
    TOTAL = "Total", "Toplam";
    PERCENT = "Percent", "Yüzde";
    FILE = "File", "Dosya";
    COLUMN = "{0} (out of {1})", "{0} ({1} üzerinden)";
    RIGHT_ANSWER = "The answer: {0}.", "Yanıt: {0}.";
    PLACE = "Number {0}", "{0}. sırada";
    VARIANT = "{0}, {1}, variant {2}", "{0}, {1}, {2}. çeşit";

    BAD_KEY = "“{0}” cannot be used. It must start with a letter or a digit, have no spaces, and be at most {1} characters long.",
        "“{0}” kullanılamaz. Bir harf ya da rakamla başlamalı, boşluk içermemeli ve en çok {1} karakter olmalı.";
    NOT_AN_ADDRESS = "“{0}” is not an email address.", "“{0}” bir e-posta adresi değil.";
    BAD_KEY_KIND = "key is “{0}”, and should be idnumber, username or email.", "key değeri “{0}”; idnumber, username ya da email olmalı.";
    NO_SUCH_TASK = "There is no task “{0}”. There are: {1}.", "“{0}” diye bir görev yok. Olanlar: {1}.";
    BAD_TASK = "The task “{0}” should be NAME:COUNT:WEIGHT, with a count from 1 to {1} and a weight above 0, up to {2}.",
        "“{0}” görevi AD:SAYI:AĞIRLIK biçiminde olmalı; sayı 1 ile {1} arasında, ağırlık 0’dan büyük ve en çok {2}.";
    TASK_TWICE = "The task {0} is listed twice.", "{0} görevi iki kez yazılmış.";
    TOO_MANY_QUESTIONS = "An assignment has at most {0} questions, and this has {1}.", "Bir ödevde en çok {0} soru olur; bunda {1} soru var.";
    OTHER_VERSION = "This link is of version “{0}”, which this Tessellab cannot read.", "Bu bağlantının sürümü “{0}”; bu Tessellab onu okuyamıyor.";

    ABOUT_FILE = "{0}: {1}", "{0}: {1}";
    TOO_LARGE = "It is over {0} bytes, so it is no handed-in file.", "Boyutu {0} baytı aşıyor; bu bir teslim dosyası değil.";
    IS_ARCHIVE = "It is a zip. Unpack it, and give the files that are in it.", "Bu bir zip dosyası. Açın ve içindeki dosyaları verin.";
    UNREADABLE = "It is damaged, or is no handed-in file. Reading stopped at line {0}, column {1}.",
        "Dosya bozuk ya da bir teslim dosyası değil. Okuma {0}. satır, {1}. sütunda durdu.";
    NEWER = "It was saved by a newer Tessellab.", "Daha yeni bir Tessellab ile kaydedilmiş.";
    CHANGED = "It is damaged: it has been changed since it was saved.", "Dosya bozuk: kaydedildikten sonra değiştirilmiş.";
    OTHER_ASSIGNMENT = "It is {0}’s file for another assignment, whose tasks, key or seed differ: {1}", "{0} öğrencisinin başka bir ödeve ait dosyası; görevleri, anahtarı ya da tohumu farklı: {1}";
    BAD_ANSWERS = "It is damaged: its answers do not fit the questions.", "Dosya bozuk: yanıtları sorulara uymuyor.";
    COPY = "It is a duplicate of {1}, for {0}, which is marked once.", "{0} öğrencisine ait {1} dosyasının kopyası; bir kez puanlandı.";
    SUPERSEDED = "It is a duplicate for {0}, and is left out. Their latest file, {1}, differs from it and is marked.",
        "{0} için ikinci bir dosya; alınmadı. Öğrencinin son dosyası olan {1} bundan farklı; o puanlandı.";
}
