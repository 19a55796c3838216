//! Refuses a drawing that would overflow the stack or fill the memory of the libraries that read it. They call
//! themselves for each level of elements and for each reference, and write out every copy.

use rustc_hash::FxHashMap;
use usvg::roxmltree::{Document, Node};

use crate::formats::reading::{ReadFailure, text};
use crate::formats::{MAX_FILE_BYTES, Problem};
use crate::words::say;

/// The most levels of elements, counting each reference as one more.
const MAX_DEPTH: usize = 100;
/// The most elements once every copy is written out.
pub(super) const MAX_ELEMENTS: usize = 1_000_000;
/// This many characters of a path's data count as one more element.
const CHARACTERS_PER_ELEMENT: usize = 100;
/// Every style rule is tried on every element, and this is the most tries.
const MAX_STYLE_TRIES: usize = 100_000_000;
/// The XML library lets an entity refer to others this many times.
const NESTED_ENTITIES: usize = 255;
/// Properties that an element takes from those round it, and that can refer to a pattern or a marker.
const INHERITED: [&str; 6] = ["fill", "stroke", "marker", "marker-start", "marker-mid", "marker-end"];
const SHAPES: [&str; 9] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "use"];

fn too_deep() -> ReadFailure {
    ReadFailure::worded(Problem::TooDeep, say!(text::SVG_TOO_DEEP, MAX_DEPTH))
}

pub(super) fn too_large() -> ReadFailure {
    say!(text::SVG_TOO_LARGE, MAX_ELEMENTS).into()
}

/// What can be checked before the text is parsed.
pub(super) fn check_text(file: &str) -> Result<(), ReadFailure> {
    let mut depth = 0usize;
    let mut elements = 0;
    let mut entity_size = 0;
    let mut rest = file;
    while let Some(start) = rest.find('<') {
        let tag = &rest[start..];
        let tag = &tag[..tag_length(tag)];
        rest = &rest[start + tag.len()..];
        if tag.starts_with("<!ENTITY") {
            // Elements in an entity would escape the count of levels.
            let repeats = if tag.contains('&') { NESTED_ENTITIES } else { 1 };
            entity_size = entity_size.max(tag.len() * repeats);
            depth += tag[1..].matches('<').count();
        } else if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag[1..].starts_with(['!', '?']) {
            elements += 1;
            depth += usize::from(!tag.ends_with("/>"));
        }
        if depth > MAX_DEPTH {
            return Err(too_deep().at_offset(file, file.len() - rest.len() - tag.len()));
        }
        if elements > MAX_ELEMENTS {
            return Err(too_large());
        }
    }
    let expanded = entity_size.saturating_mul(file.matches('&').count());
    if expanded > MAX_FILE_BYTES { Err(Problem::FileTooLarge.into()) } else { Ok(()) }
}

/// The length of the tag, comment or declaration that opens a text.
fn tag_length(tag: &str) -> usize {
    let sections = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
    if let Some((start, end)) = sections.into_iter().find(|(start, _)| tag.starts_with(start)) {
        return tag[start.len()..].find(end).map_or(tag.len(), |at| start.len() + at + end.len());
    }
    let mut quote = None;
    let ends_tag = |byte: u8| {
        match quote {
            None if byte == b'"' || byte == b'\'' => quote = Some(byte),
            Some(open) if byte == open => quote = None,
            _ => {}
        }
        // The bracket opens the declarations of a DOCTYPE.
        quote.is_none() && (byte == b'>' || byte == b'[')
    };
    tag.bytes().position(ends_tag).map_or(tag.len(), |last| last + 1)
}

/// Follows every reference, be it in an attribute or in a style.
pub(super) fn check_references(document: &Document) -> Result<(), ReadFailure> {
    let mut styles = simplecss::StyleSheet::new();
    let mut by_id = FxHashMap::<&str, Vec<Node>>::default();
    let mut elements = 0usize;
    for node in document.descendants().filter(Node::is_element) {
        elements += 1;
        by_id.entry(node.attribute("id").unwrap_or_default()).or_default().push(node);
        if node.has_tag_name("style") {
            styles.parse_more(node.text().unwrap_or_default());
        }
    }
    if elements.saturating_mul(styles.rules.len()) > MAX_STYLE_TRIES {
        return Err(say!(text::TOO_MANY_STYLES, styles.rules.len(), elements, MAX_STYLE_TRIES).into());
    }
    by_id.remove("");
    styles.rules.retain(|rule| {
        rule.declarations.iter().any(|declaration| may_matter(declaration.name, declaration.value))
    });
    let mut survey = References { styles, by_id, known: FxHashMap::default() };
    survey.measure(document.root_element(), 1).map(drop)
}

fn may_matter(name: &str, value: &str) -> bool {
    INHERITED.contains(&name) || value.contains("url(")
}

/// How much an element amounts to, with all that it holds and refers to.
#[derive(Clone, Copy)]
struct Extent {
    levels: usize,
    elements: usize,
}

struct References<'a> {
    styles: simplecss::StyleSheet<'a>,
    by_id: FxHashMap<&'a str, Vec<Node<'a, 'a>>>,
    known: FxHashMap<u32, Extent>,
}

impl<'a> References<'a> {
    /// References that go round in a circle end at the limit on depth too.
    fn measure(&mut self, node: Node<'a, 'a>, depth: usize) -> Result<Extent, ReadFailure> {
        let known = self.known.get(&node.id().get()).copied();
        if depth + known.map_or(0, |known| known.levels - 1) > MAX_DEPTH {
            return Err(too_deep().at_offset(node.document().input_text(), node.range().start));
        }
        if let Some(known) = known {
            return Ok(known);
        }
        let data = node.attribute("d").or(node.attribute("points")).unwrap_or_default();
        let mut extent = Extent { levels: 1, elements: 1 + data.len() / CHARACTERS_PER_ELEMENT };
        for inner in node.children().filter(Node::is_element).chain(self.targets(node)) {
            let inner = self.measure(inner, depth + 1)?;
            extent.levels = extent.levels.max(inner.levels + 1);
            extent.elements += inner.elements;
            if extent.elements > MAX_ELEMENTS {
                return Err(too_large());
            }
        }
        self.known.insert(node.id().get(), extent);
        Ok(extent)
    }

    /// The elements that one refers to. Where styles disagree, all of them count.
    fn targets(&self, node: Node<'a, 'a>) -> Vec<Node<'a, 'a>> {
        let mut declarations = self.declarations(node);
        for ancestor in node.ancestors().skip(1).take_while(|_| SHAPES.contains(&node.tag_name().name())) {
            let mut inherited = self.declarations(ancestor);
            inherited.retain(|(name, _)| {
                INHERITED.contains(name) && declarations.iter().all(|own| own.0 != *name)
            });
            declarations.extend(inherited);
        }
        let id_in = |(name, value): (&'a str, &'a str)| match name {
            // A link leads the reader somewhere, and draws nothing from there.
            "href" => value.trim().strip_prefix('#').filter(|_| !node.has_tag_name("a")),
            _ => Some(value.split_once("url(")?.1.split_once('#')?.1.split([')', '"', '\'']).next()?.trim()),
        };
        let ids = declarations.into_iter().filter_map(id_in);
        // Of elements that share an id, the library takes the first for some references and the last for others.
        let ends = |same: &Vec<Node<'a, 'a>>| [same.first().copied(), same[1..].last().copied()];
        ids.filter_map(|id| self.by_id.get(id)).flat_map(ends).flatten().collect()
    }

    fn declarations(&self, node: Node<'a, 'a>) -> Vec<(&'a str, &'a str)> {
        let rules =
            self.styles.rules.iter().filter(|rule| node.is_element() && rule.selector.matches(&Styled(node)));
        let inline = simplecss::DeclarationTokenizer::from(node.attribute("style").unwrap_or_default());
        let styled = rules.flat_map(|rule| rule.declarations.iter().copied()).chain(inline);
        let attributes = node.attributes().filter(|attribute| attribute.name() != "style");
        styled
            .map(|declaration| (declaration.name, declaration.value))
            .chain(attributes.map(|attribute| (attribute.name(), attribute.value())))
            .filter(|&(name, value)| value != "inherit" && (name == "href" || may_matter(name, value)))
            .collect()
    }
}

/// An element as a style's selector sees it.
struct Styled<'a>(Node<'a, 'a>);

impl simplecss::Element for Styled<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: simplecss::AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: simplecss::PseudoClass) -> bool {
        class == simplecss::PseudoClass::FirstChild && self.0.prev_sibling_element().is_none()
    }
}
