//! Sprites and tiles, each made once and found again by what it is made of.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::area::Area;
use super::mask::Mask;
use super::painted::Painted;
use super::rgba::{ColourKey, Rgba, opaque};
use super::shade::Shade;
use super::subpixel::Subpixel;
use crate::model::geometry::Path;
use crate::scene::Symbol;

/// An atlas larger than this is dropped after its figure, so a batch's memory stays flat.
const MAX_KEPT_BYTES: usize = 4 << 20;
/// About what one table entry costs.
const ENTRY_BYTES: usize = 128;
/// About what a path costs that is kept as a key.
const PATH_BYTES: usize = 8 * ENTRY_BYTES;

pub(super) type SpriteId = u32;
pub(super) type StackId = u32;
/// A path that covers no pixel has none.
type MasksByPath = FxHashMap<Path, Option<Arc<Mask>>>;

/// A symbol at one offset within the pixel.
struct Sprite {
    area: Area,
    masks: Vec<(Rgba, Arc<Mask>)>,
}

/// Everything that lies on one tile, from the top down.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Stack {
    Ground {
        width: u16,
        height: u16,
        colour: ColourKey,
    },
    /// `x` and `y` lead from the tile's corner to the sprite's anchor.
    Over {
        below: StackId,
        sprite: SpriteId,
        x: i32,
        y: i32,
    },
}

struct KnownStack {
    stack: Stack,
    /// Most stacks only lie below others, and are never painted.
    painted: Option<Arc<Painted>>,
}

#[derive(Default)]
pub(super) struct Atlas {
    /// For each symbol, its sprite at each of the 4×4 offsets.
    sprite_ids: FxHashMap<Symbol, [Option<SpriteId>; Subpixel::COUNT]>,
    /// By offset and frame, the mask of each path. Symbols often differ only in their colours.
    path_masks: FxHashMap<(Subpixel, Area), MasksByPath>,
    mask_ids: FxHashMap<Rgba, FxHashMap<Arc<Mask>, SpriteId>>,
    sprites: Vec<Sprite>,
    stack_ids: FxHashMap<Stack, StackId>,
    stacks: Vec<KnownStack>,
    bytes: usize,
}

impl Atlas {
    pub fn trim(&mut self) {
        if self.bytes > MAX_KEPT_BYTES {
            *self = Self::default();
        }
    }

    /// The sprite of a symbol whose anchor lies some quarters of a pixel right and down.
    pub fn sprite(&mut self, symbol: &Symbol, subpixel: Subpixel) -> SpriteId {
        let slot = subpixel.index();
        if let Some(id) = self.sprite_ids.get(symbol).and_then(|ids| ids[slot]) {
            return id;
        }
        let area = Area::covering(symbol.frame.moved(subpixel.shift()));
        let mut masks = Vec::new();
        for shape in &symbol.shapes {
            self.bytes += PATH_BYTES;
            if let Some(mask) = self.mask(&shape.path, subpixel, area) {
                masks.push((opaque(shape.colour), mask));
            }
        }
        let id = self.sprites.len() as SpriteId;
        self.sprites.push(Sprite { area, masks });
        self.sprite_ids.entry(symbol.clone()).or_default()[slot] = Some(id);
        id
    }

    fn mask(&mut self, path: &Path, subpixel: Subpixel, frame: Area) -> Option<Arc<Mask>> {
        let known = self.path_masks.entry((subpixel, frame)).or_default();
        if let Some(mask) = known.get(path) {
            return mask.clone();
        }
        let mask = Mask::new(path, subpixel.shift(), frame).map(Arc::new);
        self.bytes += PATH_BYTES + mask.as_ref().map_or(0, |mask| mask.coverage.len());
        known.insert(path.clone(), mask.clone());
        mask
    }

    /// The sprite of one colour with this coverage.
    pub fn mask_sprite(&mut self, colour: Rgba, mask: &Mask) -> SpriteId {
        let known = self.mask_ids.entry(colour).or_default();
        if let Some(&id) = known.get(mask) {
            return id;
        }
        let id = self.sprites.len() as SpriteId;
        let mask = Arc::new(mask.clone());
        self.bytes += mask.coverage.len() + 2 * ENTRY_BYTES;
        self.sprites.push(Sprite { area: mask.area, masks: vec![(colour, Arc::clone(&mask))] });
        known.insert(mask, id);
        id
    }

    /// The pixels that a sprite may touch, relative to its anchor.
    pub fn area(&self, sprite: SpriteId) -> Area {
        self.sprites[sprite as usize].area
    }

    #[inline(always)]
    pub fn stack(&mut self, stack: Stack) -> StackId {
        if let Some(&id) = self.stack_ids.get(&stack) {
            return id;
        }
        let id = self.stacks.len() as StackId;
        self.bytes += ENTRY_BYTES;
        self.stacks.push(KnownStack { stack, painted: None });
        self.stack_ids.insert(stack, id);
        id
    }

    pub fn painted(&mut self, id: StackId) -> Arc<Painted> {
        if let Some(painted) = &self.stacks[id as usize].painted {
            return Arc::clone(painted);
        }
        let painted = Arc::new(self.paint(id));
        self.bytes += size_of_val(&painted.runs[..]);
        self.stacks[id as usize].painted = Some(Arc::clone(&painted));
        painted
    }

    fn paint(&self, mut id: StackId) -> Painted {
        let mut sprites = Vec::new();
        let (width, height, ground) = loop {
            match self.stacks[id as usize].stack {
                Stack::Ground { width, height, colour } => break (width, height, colour.colour()),
                Stack::Over { below, sprite, x, y } => {
                    sprites.push((sprite, [x, y]));
                    id = below;
                }
            }
        };
        let tile = Area { left: 0, top: 0, right: width.into(), bottom: height.into() };
        let width = usize::from(width);
        if sprites.is_empty() {
            return Painted::new(&vec![Shade::flat(ground); width], width);
        }
        let mut shades = vec![Shade::flat(ground); width * usize::from(height)];
        for (sprite, at) in sprites.into_iter().rev() {
            self.paint_sprite(sprite, at, tile, &mut shades);
        }
        Painted::new(&shades, width)
    }

    /// Paints a sprite with its anchor at a pixel. `shades` are those of `area`, in reading order.
    pub fn paint_sprite(
        &self,
        sprite: SpriteId,
        [x, y]: [i32; 2],
        area: Area,
        shades: &mut [Shade],
    ) {
        for (colour, mask) in &self.sprites[sprite as usize].masks {
            let placed = mask.area.moved(x, y);
            let shared = placed.within(area);
            if shared.is_empty() {
                continue;
            }
            for row in shared.top..shared.bottom {
                let from = (row - placed.top) * placed.width() + shared.left - placed.left;
                let coverage = &mask.coverage[from as usize..][..shared.width() as usize];
                let to = (row - area.top) * area.width() + shared.left - area.left;
                let pixels = shades[to as usize..].iter_mut().zip(coverage);
                if colour[3] == u8::MAX {
                    pixels.for_each(|(shade, &part)| shade.paint(*colour, part));
                } else {
                    pixels.for_each(|(shade, &part)| shade.tint(*colour, part));
                }
            }
        }
    }
}
