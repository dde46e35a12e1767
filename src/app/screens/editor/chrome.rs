//! Draws all that is round the tower: the palette, the buttons and the lines of text.

use super::items::{EditorButton, EditorItem, capitalised, key_name};
use super::layout::WIDE_CELL;
use super::{Editor, Target, folder};
use crate::app::Context;
use crate::editor::{Cell, FileState, RouteVerdict, Tool};
use crate::files::Printable;
use crate::gfx::Point;
use crate::sim::{ActorKind, PlatformKind};
use crate::skin::{Sky, Slot};
use crate::view::palette::{
    ACCENT, BLUE, BUTTON_TEXT, DANGER, GOLD, GREEN, INK, OUTLINE, PINK, Paint, SHADE, TEXT_LIGHT,
    WHITE,
};
use crate::view::race::FinishTime;
use crate::view::ui::{self, Focus, Paragraph};
use crate::view::{Area, Painter, SpriteDraw, TextStyle, slot};

/// A fault without its remedy, which is for someone who edits the text.
pub fn cause(fault: &str) -> String {
    capitalised(fault.split(';').next().unwrap_or(fault))
}

fn draw_icon(painter: &mut Painter, tool: Tool, area: Area) {
    let art = match tool {
        Tool::Paint(ActorKind::Platform(PlatformKind::Gate)) => Some(Slot::Gate),
        Tool::Paint(kind) => slot(kind),
        Tool::Try => Some(Slot::Angel),
        Tool::Erase => {
            let rubber = Area::new(area.centre().x - 10.0, area.centre().y - 5.0, 20.0, 10.0);
            painter.outlined(rubber, 2.0, PINK);
            return painter.rounded(Area { width: 8.0, ..rubber }, 2.0, WHITE);
        }
        _ => return painter.text("Hi!", area.centre(), TextStyle::outlined(17.0, TEXT_LIGHT)),
    };
    let Some(art) = art else {
        let beam = Area { x: area.centre().x - 6.0, width: 12.0, ..area };
        painter.rounded(beam, 4.0, GOLD.lerp(WHITE, 0.35));
        return painter.rounded(beam.grown(-3.5), 2.0, WHITE);
    };
    let sprite = SpriteDraw {
        frame: usize::from(art == Slot::Finish),
        ..SpriteDraw::new(art, area.centre())
    };
    let scale = (area.width / sprite.size.x).min(area.height / sprite.size.y);
    painter.sprite(sprite.scaled(scale.min(1.0)));
}

impl Editor {
    pub(super) fn draw_chrome(&self, painter: &mut Painter, context: &Context) {
        let history = &context.editing.tower().history;
        let sky = Sky::numbered(i64::from(history.document().header().sky) - 1);
        for &(button, area) in &self.layout.buttons {
            let in_hand = match self.toolbox.tool {
                Tool::Paste => EditorItem::Copy,
                tool => EditorItem::Tool(tool),
            };
            let focus = if [in_hand, EditorItem::Play].contains(&button.item) {
                Focus::On
            } else {
                Focus::Off
            };
            if self.target == Target::Button(button.item) {
                painter.rounded(area.grown(2.5), 8.0, TEXT_LIGHT.faded(0.55));
            }
            match button.item {
                EditorItem::Tool(tool @ (Tool::Paint(_) | Tool::Say | Tool::Try | Tool::Erase)) => {
                    painter.in_sky(sky, 1.0, |painter| {
                        draw_palette_cell(painter, button, tool, area, focus)
                    })
                }
                EditorItem::RouteVerdict => draw_verdict(painter, area, context),
                EditorItem::Scroll(rows) => {
                    painter.rounded(area, 5.0, SHADE);
                    for step in 0..5 {
                        let (Point { x, y }, step) = (area.centre(), step as f32);
                        let y = y + (1.5 * step - 3.0) * rows.signum() as f32 - 0.75;
                        painter.fill(Area::new(x - step - 1.0, y, 2.0 * step + 2.0, 1.5), OUTLINE);
                    }
                }
                item => {
                    let is_idle = (item == EditorItem::Undo && !history.can_undo())
                        || (item == EditorItem::Redo && !history.can_redo());
                    painter.faded(if is_idle { 0.45 } else { 1.0 }, |painter| {
                        self.draw_button(painter, button, area, focus)
                    });
                }
            }
        }
        self.draw_scroll_bar(painter, context);
        self.draw_hint(painter);
        self.draw_file(painter, context);
    }

    fn draw_button(&self, painter: &mut Painter, button: &EditorButton, area: Area, focus: Focus) {
        ui::button(painter, area, "", focus);
        let at = Point { y: area.centre().y - 1.0, ..area.centre() };
        let style = TextStyle::plain((0.6 * area.height).clamp(13.0, 18.0).round(), BUTTON_TEXT);
        let Some(key) = button.item.key().filter(|_| self.layout.is_wide) else {
            return painter.text_within(&button.label, at, style, area.width - 4.0);
        };
        painter.text(&button.label, Point { x: area.x + 10.0, ..at }, style.left());
        let small = TextStyle::plain(12.0, BUTTON_TEXT.faded(0.6)).right();
        painter.text(key_name(key), Point { x: area.right() - 9.0, ..at }, small);
    }

    fn draw_scroll_bar(&self, painter: &mut Painter, context: &Context) {
        let (bar, view) = (self.layout.scroll_bar, self.layout.view_height());
        let range = Self::max_risen(context.editing.document()).max(self.risen).max(1.0);
        let height = (bar.height * view / (view + range)).clamp(16.0, bar.height / 3.0);
        let y = bar.bottom() - height - (bar.height - height) * self.risen / range;
        painter.rounded(bar, 5.0, SHADE.faded(0.3));
        painter.rounded(Area { y, height, ..bar }, 5.0, SHADE);
    }

    fn draw_hint(&self, painter: &mut Painter) {
        let item = if let Target::Button(item) = self.target {
            item
        } else {
            EditorItem::Tool(self.toolbox.tool)
        };
        let button = self.layout.buttons.iter().find(|it| it.0.item == item).map(|it| it.0);
        let (words, color) = match (&self.refusal, button) {
            (Some((refusal, _)), _) => (refusal.clone(), PINK.into()),
            (_, None) => ("Click to put the copy down".into(), TEXT_LIGHT),
            (_, Some(EditorButton { item: EditorItem::Tool(Tool::Paint(_)), label, hint })) => {
                (format!("{label}: {hint}"), TEXT_LIGHT)
            }
            (_, Some(button)) => (button.hint.into(), TEXT_LIGHT),
        };
        let style = TextStyle::plain(if self.layout.is_wide { 17.0 } else { 15.0 }, color);
        painter.text_within(words, self.layout.hint.centre(), style, self.layout.hint.width);
    }

    /// Says where the file is, and what is wrong with it.
    fn draw_file(&self, painter: &mut Painter, context: &Context) {
        let (tower, area) = (context.editing.tower(), self.layout.file);
        let (lead, path) = match (tower.path(), tower.state()) {
            (Some(path), FileState::Good) => ("Saved as ", path.clone()),
            (Some(path), _) => ("", path.clone()),
            (None, _) => ("Will be saved in ", folder(context).unwrap_or_default()),
        };
        let (height, lines) = if self.layout.is_wide { (14.0, 2.5) } else { (12.0, 1.0) };
        let (path, style) = (Printable(&path).to_string(), TextStyle::plain(height, SHADE));
        // The end of a long path says the most.
        let room = area.width * lines;
        let mut ends = path
            .char_indices()
            .map(|(at, _)| format!("{lead}{}{}", if at > 0 { "..." } else { "" }, &path[at..]));
        let words =
            ends.find(|words| painter.measure(words, style.height) <= room).unwrap_or_default();
        let words = Paragraph::new(painter, &words, style.left(), area.width + 1.0);
        let top = area.bottom() - words.height().max(17.0);
        words.draw(painter, Point::new(area.x + words.width / 2.0, (top + area.bottom()) / 2.0));
        if self.layout.is_wide {
            let (name, style) =
                (&tower.history.document().header().name, TextStyle::plain(24.0, ACCENT));
            painter.text_within(name, Point::new(area.x, top - 16.0), style.left(), area.width);
        }

        let fault = match tower.state() {
            FileState::Good => return,
            FileState::Unsaved(error) => format!("Your changes aren't saved yet. {error}"),
            FileState::Unreadable(error) if tower.is_ready() => {
                format!("{error}. This is its last good version, and a change here goes to a copy")
            }
            FileState::Unreadable(error) => {
                format!("{error}. It opens here once that is put right")
            }
        };
        ui::notice(painter, &fault);
    }
}

fn draw_palette_cell(
    painter: &mut Painter,
    button: &EditorButton,
    tool: Tool,
    area: Area,
    focus: Focus,
) {
    let face = if focus == Focus::On { ACCENT } else { BLUE.lerp(WHITE, 0.35).into() };
    painter.rounded(area, 6.0, face);
    let (label, style) = (&button.label, TextStyle::plain(15.0, INK.into()));
    if area.width >= WIDE_CELL {
        let icon = Area { width: area.width * 0.38, ..area };
        let at = Point::new(icon.right() + 2.0, area.centre().y);
        draw_icon(painter, tool, icon.grown(-1.5));
        painter.text_within(label, at, style.left(), area.right() - at.x - 3.0);
    } else {
        let at = Point::new(area.centre().x, area.bottom() - 4.5);
        draw_icon(painter, tool, Area { height: area.height - 7.0, ..area }.grown(-1.0));
        painter.text_within(label, at, TextStyle { height: 9.0, ..style }, area.width - 1.0);
    }
}

fn draw_verdict(painter: &mut Painter, area: Area, context: &Context) {
    let editing = &context.editing;
    let fault = editing.report().and_then(|report| report.as_ref().err());
    let route = editing.route().map(|route| (route.verdict, route));
    let (words, color): (_, Paint) = match (fault, route) {
        _ if !editing.tower().is_ready() => ("The file hasn't been read".into(), SHADE),
        (Some(fault), _) => (cause(fault), PINK.into()),
        (_, Some((RouteVerdict::Finished, route))) => (
            format!("The pilot finishes in {}", FinishTime(route.inputs.len() as u32)),
            GREEN.into(),
        ),
        (_, Some((RouteVerdict::Stuck, route))) => {
            let row = route.track.dots.last().map_or(1, |end| Cell::at(end.place).row);
            (format!("The pilot gets stuck at row {row}"), DANGER.usual.lerp(WHITE, 0.5).into())
        }
        _ => ("The pilot is looking for a way...".into(), SHADE),
    };
    painter.rounded(area, 6.0, color);
    painter.text_within(words, area.centre(), TextStyle::plain(15.0, INK.into()), area.width - 8.0);
}
