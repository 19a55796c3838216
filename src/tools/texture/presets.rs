//! The example materials.

use crate::kit::Preset;
use crate::words::words;

words! {
    PLAIN = "Plain", "Yalın";
    ORGANIC = "Organic", "Organik";
    COBBLESTONE = "Cobblestone", "Arnavut kaldırımı";
    MOSAIC = "Mosaic", "Mozaik";
    CRACKED_MUD = "Cracked mud", "Çatlamış çamur";
    LAVA = "Lava", "Lav";
    LEATHER = "Leather", "Deri";
    SCALES = "Scales", "Pullar";
    CELLS = "Cells", "Hücreler";
    FOAM = "Foam", "Köpük";
    CAUSTICS = "Caustics", "Su ışıltısı";
    STAINED_GLASS = "Stained glass", "Vitray";
    CRATERS = "Craters", "Kraterler";
    CLOUD = "Cloud", "Bulut";
    DRAGON = "Dragon", "Ejderha";
    LEADED_GLASS = "Leaded glass", "Kurşunlu cam";
    SUDS = "Suds", "Sabun köpüğü";
    CURLED_MUD = "Curled mud", "Kıvrık çamur";
    CLOUD_SPRITE = "Cloud with alpha", "Saydam bulut";
}

pub const PRESETS: &[Preset] = &[
    Preset { name: "plain", label: PLAIN, link: "" },
    Preset {
        name: "organic",
        label: ORGANIC,
        link: "scale=8&warp=0.05&warp-scale=10&ramp=0:331a0d;1:cc9966",
    },
    Preset {
        name: "cobblestone",
        label: COBBLESTONE,
        link: "view=lit&tile=true&scale=7&stretch=1.2&randomness=0.7&stagger=true&feature=cell&\
            warp=0.012&warp-scale=14&ramp=0:5d6066;0.4:857f76;0.75:9c8f7c;1:74787d&variation=0.25&\
            grout=0.07&grout-colour=3a3329&bevel=0.26&roundness=0.6&relief=0.2&depth=0.22&grain=0.8&\
            gloss=0.4",
    },
    Preset {
        name: "mosaic",
        label: MOSAIC,
        link: "view=lit&tile=true&scale=16&randomness=0.42&feature=cell&\
            ramp=0:0b3c75;0.35:12709e;0.6:35a7ad;0.8:a9dcd3;0.88:f1ecd9;1:d9a53f&variation=0.2&\
            grout=0.11&grout-colour=d8d2c4&bevel=0.07&roundness=0.2&relief=0.1&depth=0.05&grain=0.2&\
            gloss=0.75",
    },
    Preset {
        name: "cracked-mud",
        label: CRACKED_MUD,
        link: "view=lit&tile=true&scale=6&feature=edge&profile=linear&spread=0.035&detail=1&\
            roughness=0.3&lacunarity=2.3&warp=0.013&warp-scale=22&ramp=0:5a4029;0.7:94724f;1:b8966c&\
            variation=0.12&grout=0.06&grout-colour=261a10&bevel=0.04&roundness=0.1&relief=0.5&\
            depth=0.07&grain=0.7&gloss=0.05",
    },
    Preset {
        name: "lava",
        label: LAVA,
        link: "view=lit&tile=true&scale=5&profile=linear&spread=0.34&detail=2&roughness=0.36&\
            lacunarity=2.4&warp=0.035&warp-scale=11&\
            ramp=0:fff3b0;0.13:ffb21e;0.3:e8450c;0.5:7a170b;0.7:2b1412;1:211b1b&depth=0.16&grain=0.9&\
            glow=0.7",
    },
    Preset {
        name: "leather",
        label: LEATHER,
        link: "view=lit&tile=true&scale=34&stretch=1.15&spread=0.4&detail=1&roughness=0.45&\
            lacunarity=2.2&warp=0.012&warp-scale=17&ramp=0:4a2613;0.6:6f3c1e;1:7f4826&variation=0.06&\
            depth=0.09&grain=0.3&gloss=0.5",
    },
    Preset {
        name: "scales",
        label: SCALES,
        link: "view=lit&tile=true&scale=12&stretch=1.2&randomness=0.28&stagger=true&feature=f1&\
            profile=linear&spread=0.7&invert=true&warp=0.03&warp-scale=3&\
            ramp=0:123c2a;0.5:3c7a35;1:b5c653&variation=0.35&grout=0.04&grout-colour=0c1a12&bevel=0.2&\
            roundness=0.5&relief=0.5&depth=0.26&grain=0.25&gloss=0.62",
    },
    Preset {
        name: "cells",
        label: CELLS,
        link: "tile=true&scale=7&randomness=0.7&stagger=true&feature=f1&profile=linear&spread=0.8&\
            warp=0.02&warp-scale=9&\
            ramp=0:2f1354;0.15:53257f;0.18:8c4a9f;0.21:f7d5e3;0.6:eeaac8;1:d575a6&variation=0.1&\
            grout=0.06&grout-colour=a03a7c&bevel=0.15&roundness=0.55&relief=-0.5&grain=0.45&gloss=0.6",
    },
    Preset {
        name: "foam",
        label: FOAM,
        link: "view=lit&tile=true&scale=10&feature=f1&profile=round&spread=0.7&\
            ramp=0:6fa9c4;0.25:a9d2e2;0.6:e6f4f8;1:ffffff&grout=0.03&grout-colour=ffffff&\
            roundness=0.3&relief=-1&depth=0.4&gloss=0.85&glow=0.85",
    },
    Preset {
        name: "caustics",
        label: CAUSTICS,
        link: "tile=true&scale=5&feature=edge&profile=linear&spread=0.22&detail=1&roughness=0.55&\
            lacunarity=1.7&warp=0.05&warp-scale=5&\
            ramp=0:ffffff;0.2:d5fbf6;0.4:5fd3dc;0.65:1ba3c4;1:0873a6&gloss=0.9&glow=0.8",
    },
    Preset {
        name: "stained-glass",
        label: STAINED_GLASS,
        link: "view=lit&tile=true&scale=7&feature=cell&\
            ramp=0:c3162e;0.18:f0741a;0.34:f7cf3a;0.5:22a356;0.66:1aa0c8;0.82:2140b8;1:8a2bb0&\
            variation=0.3&grout=0.07&grout-colour=1b1b1f&bevel=0.05&roundness=0.12&relief=0&depth=0.1&\
            grain=0.8&gloss=0.85&glow=0.8",
    },
    Preset {
        name: "craters",
        label: CRATERS,
        link: "view=sphere&dimensions=3&scale=4&feature=f1&profile=crater&spread=0.5&detail=3&\
            roughness=0.55&lacunarity=2.3&warp=0.006&warp-scale=20&\
            ramp=0.3:55565a;0.6:96948f;0.72:cfccc4&depth=0.6&grain=0.25&gloss=0",
    },
    Preset {
        name: "cloud",
        label: CLOUD,
        link: "view=volume&dimensions=3&scale=6&feature=f1&profile=linear&spread=1&invert=true&detail=2&\
            roughness=0.45&lacunarity=2.5&ramp=0:7c8aa6;0.5:ccd3e2;1:fffdf8&yaw=0&pitch=4",
    },
    Preset {
        name: "dragon",
        label: DRAGON,
        link: "view=lit&tile=true&form=shingles&scale=14&stretch=1.75&randomness=0.12&stagger=true&\
            profile=linear&spread=0.8&warp=0.008&warp-scale=4&ramp=0:06201c;0.3:11604a;0.75:2f9a6c;1:d3c36a&\
            variation=0.3&bevel=0.08&relief=0.75&depth=0.35&grain=0.25&gloss=0.62&metallic=0.45&occlusion=horizon",
    },
    Preset {
        name: "leaded-glass",
        label: LEADED_GLASS,
        link: "view=lit&tile=true&scale=6&feature=cell&\
            ramp=0:b3122a;0.18:e86a10;0.34:f2c21f;0.5:12904a;0.66:0f8fbd;0.82:1c35ad;1:7a1fa3&\
            variation=0.3&grout=0.11&grout-colour=8d8f96&grout-metallic=1&roundness=0.1&relief=0&depth=0.07&\
            grain=0.9&gloss=0.88&glow=0.75&opacity=0.9",
    },
    Preset {
        name: "suds",
        label: SUDS,
        link: "view=lit&tile=true&form=bubbles&scale=5&detail=3&lacunarity=2.2&profile=round&spread=1&\
            ramp=0:3f8fb8;0.25:7cbcd8;0.6:d5edf6;1:ffffff&variation=0.1&grout=0.008&grout-colour=f4fbff&\
            relief=-1&depth=0.6&gloss=0.8&glow=0.8",
    },
    Preset {
        name: "curled-mud",
        label: CURLED_MUD,
        link: "view=lit&tile=true&scale=6&randomness=0.85&feature=cell&warp=0.009&warp-scale=20&\
            ramp=0:8f6f4d;1:a98862&variation=0.08&grout=0.09&grout-colour=2b1e13&bevel=0.025&roundness=0.25&\
            relief=0.1&depth=0.22&grain=0.45&gloss=0.1&curl=0.8&occlusion=horizon",
    },
    Preset {
        name: "cloud-sprite",
        label: CLOUD_SPRITE,
        link: "view=volume&sky=false&dimensions=3&scale=5&feature=f1&profile=linear&spread=1&invert=true&\
            detail=3&roughness=0.45&lacunarity=2.3&ramp=0:63739a;0.5:b4c0d8;1:fbf9f4&yaw=48&pitch=4",
    },
];
