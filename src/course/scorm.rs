//! A SCORM 1.2 package: a zip of one page and its manifest. `public/scorm.js`, in that page, talks to the LMS.

use std::io;

use super::card_file::escaped;
use crate::formats::archive;

const PAGE: &str = "index.html";
/// The limit of a title in the specification's schema.
const MAX_TITLE: usize = 200;

pub fn package(title: &str, page: Vec<u8>) -> io::Result<Vec<u8>> {
    let title =
        escaped(&title.chars().filter(|letter| !letter.is_control()).take(MAX_TITLE).collect::<String>());
    let manifest = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="tessellab" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="item" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{PAGE}">
      <file href="{PAGE}"/>
    </resource>
  </resources>
</manifest>
"#
    );
    archive::write(&[("imsmanifest.xml".into(), manifest.into_bytes()), (PAGE.into(), page)])
}
