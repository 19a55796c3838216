//! Which tool opens a file that is dropped on the front page.

use crate::formats::{self, Dataset, ReadFailure, ReadOptions, Wanted};
use crate::kit::{State, Takes, Tool};
use crate::tools::{FIRST_LESSON, TOOLS};

pub fn tool_for(bytes: &[u8]) -> Result<&'static Tool, ReadFailure> {
    let meant: Result<_, ReadFailure> = formats::meant_as(bytes)
        .map_or_else(|| Ok(Dataset::read(bytes, &ReadOptions::default())?.meant_as()), Ok);
    let takes = match meant {
        Ok(media @ (Wanted::Photo | Wanted::Heights | Wanted::Solid | Wanted::Level)) => {
            return Ok(TOOLS
                .iter()
                .copied()
                .find(|tool| State::new(tool).wanted() == media)
                .unwrap_or(FIRST_LESSON));
        }
        Ok(Wanted::Polygon) => Takes::Polygon,
        Ok(Wanted::Anything) => Takes::Mesh,
        // The tool's preview asks which columns are meant.
        Err(failure) if !failure.asks_for_columns() => return Err(failure),
        _ => Takes::Points,
    };
    let is_its_maker = |tool: &&Tool| {
        let reads_its_results = matches!(tool.takes, Takes::Points | Takes::Mesh | Takes::Polygon);
        reads_its_results && bytes.starts_with(format!("{{\"tool\":\"{}\"", tool.id).as_bytes())
    };
    let receives =
        |tool: &&'static Tool| tool.takes == takes && State::new(tool).page_options().receives_files;
    let tools = || TOOLS.iter().copied();
    Ok(tools().find(is_its_maker).or_else(|| tools().find(receives)).unwrap_or(FIRST_LESSON))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::to_json;
    use crate::kit::Outcome;

    #[test]
    fn a_file_opens_in_a_tool_that_takes_what_it_holds() {
        let svg = |shapes: &str| {
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">{shapes}</svg>"#)
        };
        let dots = svg(
            r#"<circle cx="9" cy="9" r="2"/><circle cx="50" cy="9" r="2"/><circle cx="9" cy="50" r="2"/>"#,
        );
        for (file, id) in [
            ("x,y\n0,0\n4,0\n0,3\n", "delaunay"),
            ("a,b,c\n5,0,0\n9,4,0\n2,0,3\n", "delaunay"),
            (&dots, "delaunay"),
            ("POLYGON((0 0,4 0,0 3,0 0))", "ear-clipping"),
            ("[[[0,0],[4,0],[0,3]]]", "ear-clipping"),
            (&svg(r#"<path d="M1 1h60v60z"/>"#), "ear-clipping"),
            (r#"{"points":[[0,0],[4,0],[0,3]],"triangles":[[0,1,2]]}"#, "check"),
        ] {
            assert_eq!(tool_for(file.as_bytes()).map(|tool| tool.id), Ok(id), "{file}");
        }
        assert!(tool_for(b"%PDF-1.7").unwrap_err().to_string().contains("PDF"));
    }

    #[test]
    fn a_result_opens_in_the_tool_that_made_it() {
        for tool in
            TOOLS.iter().filter(|tool| !tool.gpu && matches!(tool.takes, Takes::Points | Takes::Polygon))
        {
            let result = to_json(&Outcome::of(&State::new(tool), &mut |_| {}).unwrap());
            assert_eq!(tool_for(&result), Ok(*tool));
        }
    }
}
