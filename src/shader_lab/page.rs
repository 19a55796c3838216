//! "Save as a page": a shader with the whole of its WebGPU set-up, from `shaders/course/page.html`.

use super::stages::in_language;
use super::{BAKED_SIZE, Binding, Field, Inputs, Interface, Resource, Role, Scalar};
use crate::words::{Language, words};

words! {
    NO_WEBGPU = "This page needs a browser with WebGPU.", "Bu sayfa için WebGPU destekleyen bir tarayıcı gerekir.";
}

/// A line of it that begins with `? ` is only for a shader that samples a baked texture.
const TEMPLATE: &str = include_str!("../../shaders/course/page.html");

pub fn page(code: &str, interface: &Interface, inputs: &Inputs, language: Language) -> String {
    // Either of these, even in a comment, could end the element that holds the shader.
    let shader = format!("{code}{}", interface.supplement).replace("</", "< /").replace("<!--", "<! --");
    // The shader goes in last, so nothing in it is taken for a slot.
    without_shader(interface, inputs, language).replacen("$SHADER", shader.trim_end(), 1)
}

/// The numbered parts of the page's script, which the cards walk through.
pub fn set_up_steps(interface: &Interface, inputs: &Inputs, language: Language) -> Vec<String> {
    let page = without_shader(interface, inputs, language);
    let script = page.split_once("<script type=\"module\">\n").unwrap_or_default().1;
    script.split_once("</script>").unwrap_or_default().0.trim().split("\n\n").map(String::from).collect()
}

fn without_shader(interface: &Interface, inputs: &Inputs, language: Language) -> String {
    let slots = slots(interface, inputs, language);
    let mut page = String::new();
    for line in in_language(TEMPLATE, language).lines() {
        let wanted = line.strip_prefix("? ").map_or(Some(line), |rest| interface.bakes().then_some(rest));
        let Some(line) = wanted else { continue };
        let filled = slots.iter().fold(line.to_owned(), |line, (slot, text)| line.replace(slot, text));
        if line.is_empty() || !filled.is_empty() {
            page += &(filled + "\n");
        }
    }
    page
}

fn slots(interface: &Interface, inputs: &Inputs, language: Language) -> Vec<(&'static str, String)> {
    let each = |line: &dyn Fn(&Field) -> Option<String>, separator: &str| {
        interface.fields.iter().filter_map(line).collect::<Vec<_>>().join(separator)
    };
    let feed = |role: Role, before: &str, numbers: &str| {
        each(
            &|field| (field.role == role).then(|| format!("{before}{}.set([{numbers}]);", view(field))),
            "\n",
        )
    };
    let first_value = |field: &Field| {
        let numbers: Vec<_> = field.numbers(inputs, [1, 1]).iter().map(f64::to_string).collect();
        let is_fed = matches!(field.role, Role::Resolution | Role::Time | Role::Mouse);
        (!is_fed).then(|| format!("{}.set([{}]);", view(field), numbers.join(", ")))
    };
    let quad = &interface.quad;
    vec![
        ("$LANGUAGE", language.code().into()),
        ("$NO_WEBGPU", NO_WEBGPU.get(language).into()),
        ("$SIZE", interface.size.to_string()),
        ("$FIELDS", each(&|field| Some(declaration(field)), "\n")),
        ("$VALUES", each(&first_value, " ")),
        ("$BAKED", BAKED_SIZE.to_string()),
        ("$GROUPS", groups(interface)),
        ("$VERTEX", interface.vertex.clone()),
        ("$BUFFERS", vertex_layout(&quad.locations)),
        ("$TOPOLOGY", if quad.is_strip { "triangle-strip" } else { "triangle-list" }.into()),
        ("$FRAGMENT", interface.fragment.clone()),
        ("$VERTICES", quad.vertices.to_string()),
        ("$RESOLUTION", feed(Role::Resolution, "  ", "target.width, target.height")),
        ("$TIME", feed(Role::Time, "  ", "milliseconds / 1000")),
        (
            "$MOUSE",
            feed(Role::Mouse, "onpointermove = ({ x, y }) => ", "x * devicePixelRatio, y * devicePixelRatio"),
        ),
    ]
}

/// A name with a dot in it, such as `light.colour`, needs quotes.
fn view(field: &Field) -> String {
    if field.name.contains('.') {
        format!("uniforms[\"{}\"]", field.name)
    } else {
        format!("uniforms.{}", field.name)
    }
}

fn declaration(field: &Field) -> String {
    let array = match field.scalar {
        Scalar::Float => "Float32Array",
        Scalar::Signed => "Int32Array",
        Scalar::Unsigned => "Uint32Array",
    };
    let quote = if field.name.contains('.') { "\"" } else { "" };
    format!("  {quote}{}{quote}: new {array}(bytes, {}, {}),", field.name, field.offset, field.default.len())
}

fn groups(interface: &Interface) -> String {
    let entry = |binding: &&Binding| {
        let rest = match binding.resource {
            Resource::Uniforms { offset, size } => {
                format!("buffer: {{}}, resource: {{ buffer: uniformBuffer, offset: {offset}, size: {size} }}")
            }
            Resource::Baked => "texture: {}, resource: baked.createView()".into(),
            Resource::Sampler if interface.bakes() => "sampler: {}, resource: sampler".into(),
            Resource::Sampler => "sampler: {}, resource: device.createSampler()".into(),
        };
        format!("{{ binding: {}, visibility, {rest} }}", binding.binding)
    };
    let group =
        |group: &Vec<&Binding>| format!("[{}]", group.iter().map(entry).collect::<Vec<_>>().join(",\n  "));
    interface.groups().iter().map(group).collect::<Vec<_>>().join(",\n  ")
}

fn vertex_layout(locations: &[u32]) -> String {
    let attribute = |(place, location): (usize, &u32)| {
        let (offset, format) = if place == 0 { (0, "float32x4") } else { (16, "float32x2") };
        format!("{{ shaderLocation: {location}, offset: {offset}, format: \"{format}\" }}")
    };
    let attributes: Vec<_> = locations.iter().enumerate().map(attribute).collect();
    format!("{{ arrayStride: 24, attributes: [{}] }}", attributes.join(", "))
}
