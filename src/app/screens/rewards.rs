use super::outfits::Model;
use crate::app::feat_rows;
use crate::app::{Choice, Context, Labels, Menu, Screen, TimeScale, Transition, UiEvent};
use crate::gfx::Point;
use crate::input::InputContext;
use crate::skin::Slot;
use crate::store::{Progress, Reward};
use crate::view::palette::TEXT_DIM;
use crate::view::ui::{self, Focus};
use crate::view::{Area, Painter, SpriteDraw, TextStyle};
use std::path::{Path, PathBuf};

const COLUMN: f32 = 276.0;
const MAX_HEIGHT: f32 = 462.0;
const MODEL_HEIGHT: f32 = 104.0;
/// From one row to the next: of things to wear, of feats with their goals, and of feats' names.
const BUTTON_PITCH: f32 = 31.0;
const BLOCK_PITCH: f32 = 33.0;
const NAME_PITCH: f32 = 20.0;

/// The feats that one run has earned, and that no other had.
#[derive(Clone)]
pub struct Earned {
    path: PathBuf,
    pub feats: Vec<Progress>,
    /// What they unlock: the outfits, and then the trails.
    unlocked: [Vec<Reward>; 2],
}

impl Earned {
    /// `None` if the run at `path` has earned nothing.
    pub fn by(path: &Path, context: &Context) -> Option<Self> {
        let before = context.runs.feats_without(path);
        let feats = Vec::from_iter(context.runs.feats().earned_since(&before));
        let rewards = feats.iter().filter_map(|progress| progress.feat.reward);
        let (outfits, trails) = rewards.partition(|reward| matches!(reward, Reward::Outfit(_)));
        (!feats.is_empty()).then(|| Self { path: path.into(), feats, unlocked: [outfits, trails] })
    }

    pub fn has_things_to_wear(&self) -> bool {
        self.unlocked.iter().any(|row| !row.is_empty())
    }

    /// What a run has earned lasts only if the run does.
    fn is_saved(&self, context: &Context) -> bool {
        !context.runs.unsaved.contains(&self.path)
    }

    /// The button that opens [`Rewards`], which sums them up.
    fn draw_button(&self, painter: &mut Painter, area: Area, focus: Focus, context: &Context) {
        let counts = [
            ("new feat", self.feats.len()),
            ("outfit", self.unlocked[0].len()),
            ("trail", self.unlocked[1].len()),
        ];
        let counted =
            |(noun, count)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let words = match &self.feats[..] {
            _ if !self.is_saved(context) => "No feats until the run is saved".into(),
            [only] if !self.has_things_to_wear() => format!("New feat: {}", only.feat.name),
            _ => Vec::from_iter(counts.into_iter().filter(|it| it.1 > 0).map(counted)).join(", "),
        };
        ui::button(painter, area, words, focus);
        draw_star(painter, area);
    }
}

fn draw_star(painter: &mut Painter, button: Area) {
    painter.sprite(
        SpriteDraw::new(Slot::Star, Point::new(button.x + 1.0, button.y + 1.0)).scaled(0.75),
    );
}

#[derive(Clone, Copy, PartialEq)]
enum RewardItem {
    Wear(Reward),
    Back,
}

/// All that a run has earned, on one page. Its outfits and trails can be put on here.
pub struct Rewards {
    earned: Earned,
    panel: Area,
    /// Where the feats go, and in how many columns.
    list: Area,
    columns: usize,
    model: Option<Model>,
    menu: Menu<RewardItem>,
}

impl Rewards {
    pub fn open(earned: Option<&Earned>, context: &Context) -> Transition {
        let earned = earned.filter(|earned| earned.is_saved(context));
        earned.map_or(Transition::Stay, |it| Transition::push(Self::new(it.clone(), context)))
    }

    /// Draws a menu of buttons, in which `opener` opens this page.
    pub fn draw_menu<A: Copy + PartialEq>(
        painter: &mut Painter,
        menu: &Menu<A>,
        opener: A,
        earned: Option<&Earned>,
        context: &Context,
    ) {
        for (item, area, focus) in menu.items() {
            match earned.filter(|_| item == opener) {
                Some(earned) => earned.draw_button(painter, area, focus, context),
                None => ui::button(painter, area, menu.label(item), focus),
            }
        }
    }

    fn new(earned: Earned, context: &Context) -> Self {
        let rows = Vec::from_iter(earned.unlocked.iter().filter(|row| !row.is_empty()));
        let above = 28.0
            + if rows.is_empty() {
                0.0
            } else {
                MODEL_HEIGHT + 26.0 + BUTTON_PITCH * rows.len() as f32
            };
        let (count, below) = (earned.feats.len(), 44.0);
        let room = MAX_HEIGHT - above - below;

        // Where the window is too narrow for each feat's goal, there are twice the columns, of names.
        let needed = count.div_ceil((room / BLOCK_PITCH) as usize);
        let wide = needed.min(((context.window.area.width - 30.0) / COLUMN) as usize).max(1);
        let (columns, pitch) =
            if wide < needed { (2 * wide, NAME_PITCH) } else { (wide, BLOCK_PITCH) };
        let height = (pitch * count.div_ceil(columns) as f32).min(room);
        let width = COLUMN * wide as f32;
        let panel = Area::centred(
            258.0 - (above + height + below) / 2.0,
            width + 22.0,
            above + height + below,
        );
        let list = Area::centred(panel.y + above, width, height);

        let mut menu = Menu::new();
        for (index, row) in rows.iter().enumerate() {
            let y = list.y - BUTTON_PITCH * (rows.len() - index) as f32;
            let items = Vec::from_iter(row.iter().map(|&it| (RewardItem::Wear(it), it.name())));
            menu = menu.buttons(
                Area::centred(y, (92.0 * row.len() as f32).min(COLUMN - 6.0), 23.0),
                &items,
            );
        }
        let menu = menu.buttons(
            Area::centred(panel.bottom() - 37.0, 120.0, 26.0),
            &[(RewardItem::Back, "Back")],
        );
        let stage = Area::centred(panel.y + 26.0, COLUMN - 6.0, MODEL_HEIGHT);
        let model = earned.has_things_to_wear().then(|| Model::new(stage));
        Self { earned, panel, list, columns, model, menu }
    }

    /// The angel wears the focused thing, whether or not it has been put on.
    fn draw_model(&self, painter: &mut Painter, model: &Model, context: &Context) {
        let (at, style) =
            (ui::middle(model.area.bottom() + 12.0), TextStyle::plain(15.0, TEXT_DIM));
        let RewardItem::Wear(reward) = self.menu.focused() else {
            model.draw(painter, context.look());
            return painter.text_within("Change any time, in Feats and outfits", at, style, COLUMN);
        };
        let look = reward.added_to(context.look());
        model.draw(painter, look);
        let verb = if look == context.look() { "You wear" } else { "{confirm} puts on" };
        let verb = context.prompt(InputContext::Menu, verb);
        painter.text_within(format_args!("{verb} the {reward}"), at, style, COLUMN);
    }
}

impl Screen for Rewards {
    fn name(&self) -> &'static str {
        "Rewards"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        match self.menu.react(event) {
            Some(Choice::Picked(RewardItem::Wear(reward))) => {
                context.change_settings(|settings| settings.look = reward.added_to(settings.look))
            }
            Some(_) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn resized(&mut self, context: &Context) {
        let resized = Self::new(self.earned.clone(), context);
        *self = Self { menu: resized.menu.focus_on(self.menu.focused()), ..resized };
    }

    fn time_scale(&self) -> Option<TimeScale> {
        self.model.as_ref().map(|_| TimeScale::REAL)
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        self.model.iter_mut().for_each(Model::step);
        Transition::Stay
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        ui::panel(painter, self.panel, "Rewards");
        if let Some(model) = &self.model {
            self.draw_model(painter, model, context);
        }
        let rows = self.earned.feats.len().div_ceil(self.columns);
        let (width, pitch) =
            (self.list.width / self.columns as f32, self.list.height / rows as f32);
        let draw = if pitch > NAME_PITCH { feat_rows::draw_block } else { feat_rows::draw_name };
        for (index, &progress) in self.earned.feats.iter().enumerate() {
            let (x, y) = (width * (index / rows) as f32, pitch * (index % rows) as f32);
            draw(
                painter,
                Area::new(self.list.x + x + 2.0, self.list.y + y, width - 4.0, pitch - 2.0),
                progress,
            );
        }
        self.menu.draw(painter);
        for (item, area, _) in self.menu.items() {
            if matches!(item, RewardItem::Wear(reward) if reward.added_to(context.look()) == context.look())
            {
                draw_star(painter, area);
            }
        }
    }
}

#[test]
fn every_feat_of_a_climb_at_once_fits_any_window() {
    use crate::store::FEATS;
    let mut context = Context::new(crate::app::memory::Memory::default().environment());
    for (count, width) in (1..=FEATS.iter().filter(|feat| !feat.is_for_medals()).count())
        .flat_map(|count| [320.0, 600.0, 889.0].map(|it| (count, it)))
    {
        context.window.area = Area::centred(0.0, width, 500.0);
        let feats = Vec::from_iter(FEATS[..count].iter().map(|feat| Progress { feat, value: 0 }));
        let rewards = feats.iter().filter_map(|it| it.feat.reward);
        let unlocked = rewards.partition::<Vec<_>, _>(|it| matches!(it, Reward::Outfit(_))).into();
        let page = Rewards::new(Earned { path: PathBuf::new(), feats, unlocked }, &context);
        assert!(page.panel.y >= 20.0 && page.panel.bottom() <= 496.0 && page.panel.width < width);
        assert!(
            page.list.height / count.div_ceil(page.columns) as f32 >= 13.0,
            "{count} in {width}"
        );
    }
}
