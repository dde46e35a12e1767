use super::*;
use crate::gfx::damage::{Damage, Footprint, Interior};
use std::sync::Arc;

/// Draws the same thing through a list and straight onto a canvas.
type Drawing = Box<dyn Fn(&mut DisplayList, &mut Canvas)>;

impl Arbitrary {
    /// Large enough to cover whole cells.
    fn area(&mut self) -> Rect {
        Rect::new(self.int(-40, 150), self.int(-40, 90), self.int(-2, 200), self.int(-2, 140))
    }

    fn disc(&mut self) -> Disc {
        Disc { centre: self.point(-9, 170), radius: self.float(-1, 40), color: self.color() }
    }

    fn drawing(&mut self, sprite: Arc<Sprite>, font: Arc<Font>) -> Drawing {
        let (kind, area, disc, at) =
            (self.int(0, 9), self.area(), self.disc(), self.point(-9, 150));
        let (color, other, Disc { centre, radius, .. }) = (self.color(), self.color(), disc);
        let warp = Warp::centred(&sprite, at).stretched(self.float(-3, 3), self.float(-3, 3));
        let (warp, text) = (warp.rotated(self.float(0, 360)), self.pick(&["a", "m", "Wq!"]));
        let clip = self.0.chance(20).then(|| self.area());
        Box::new(move |list, canvas| {
            canvas.set_clip(clip.unwrap_or(canvas.bounds()));
            list.clip = canvas.clip();
            let ((), ()) = match kind {
                0 | 1 => (list.fill(area, color), canvas.fill(area, color)),
                2 => (list.gradient(area, color, other), canvas.gradient(area, color, other)),
                3 => (list.rounded(area, radius, color), canvas.rounded(area, radius, color)),
                4 => (list.disc(disc), canvas.disc(centre, radius, disc.color)),
                5 => (list.glow(disc), canvas.glow(centre, radius, disc.color)),
                6 => (list.backdrop(color, &[disc]), canvas.backdrop(color, &[disc])),
                7 => (
                    list.blit(&sprite, area.x, area.y, color),
                    canvas.blit_tinted(&sprite, area.x, area.y, color),
                ),
                8 => (
                    list.blit_warped(&sprite, warp, color),
                    canvas.blit_warped(&sprite, warp, color),
                ),
                _ => (
                    list.text(&font, text, at, color, Some(other)),
                    canvas.outlined_text(&font, text, at, color, other),
                ),
            };
        })
    }
}

#[test]
fn a_list_gives_the_pixels_of_drawing_everything_however_the_frames_change() {
    for seed in 0..60 {
        let mut any = Arbitrary::new(seed);
        let font = Arc::new(crate::skin::Skin::built_in().font(any.float(4, 30)));
        let mut direct = Canvas::new(any.int(1, 170) as u32, any.int(1, 130) as u32);
        let (mut listed, mut list) = (direct.clone(), DisplayList::new(direct.bounds()));
        let mut drawings: Vec<Drawing> = Vec::new();
        for frame in 0..60 {
            let (count, at) = (drawings.len(), any.int(0, 99) as usize);
            match any.int(0, 3) {
                0 if count > 0 => drop(drawings.remove(at % count)),
                1 if count > 0 => drawings.swap(at % count, count - 1),
                _ => {
                    let sprite = Arc::new(Sprite::new(&any.image()));
                    drawings.insert(at % (count + 1), any.drawing(sprite, font.clone()));
                }
            }
            direct.set_clip(direct.bounds());
            list.clip = direct.bounds();
            direct.fill(direct.bounds(), RED);
            list.fill(direct.bounds(), RED);
            drawings.iter().for_each(|drawing| drawing(&mut list, &mut direct));
            list.draw(&mut listed);
            assert!(listed.pixels() == direct.pixels(), "seed {seed}, frame {frame}");
        }
    }
}

#[test]
fn only_what_has_changed_and_is_not_hidden_is_drawn() {
    let (canvas, mut damage) = (Rect::new(0, 0, 128, 32), Damage::default());
    let solid = |area, hash| Footprint {
        bounds: area,
        hash,
        interior: Interior { area, hash, is_opaque: true },
    };
    let mut frame = |star_x| {
        let star = Footprint {
            interior: Interior::default(),
            ..solid(Rect::new(star_x, 9, 4, 4), star_x as u64)
        };
        let mut drawn = Vec::new();
        let commands = [solid(canvas, 1), star, solid(Rect::new(64, 0, 64, 32), 2)];
        damage.redraw(canvas, &commands, |index, clip| drawn.push((index, clip.x, clip.width)));
        drawn
    };
    assert_eq!(frame(10), [(0, 0, 64), (1, 10, 4), (2, 64, 64)]);
    assert_eq!(frame(10), []);
    assert_eq!(frame(11), [(0, 0, 32), (1, 11, 4)]);
    assert_eq!(frame(70), [(0, 0, 32)]);
    assert_eq!(frame(110), []);
}

#[test]
fn a_stretched_canvas_fills_just_its_area() {
    let mut source = Canvas::new(2, 1);
    source.fill(source.bounds(), RED);
    source.fill(Rect::new(1, 0, 1, 1), BLUE);
    let (red, blue) = (RED.rgb(), BLUE.rgb());
    let pixels = drawn(6, 2, |canvas| canvas.stretch(&source, Rect::new(1, 1, 4, 1)));
    assert_eq!(pixels, [[0; 6], [0, red, red, blue, blue, 0]].concat());
}
