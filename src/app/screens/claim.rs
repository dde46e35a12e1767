use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent};
use crate::store::{Answer, RunSummary, Signature};
use crate::view::palette::{TEXT, TEXT_DIM};
use crate::view::ui::{self, Grouped};
use crate::view::{Area, Painter, TextStyle};

const PANEL: Area = Area::centred(116.0, 288.0, 272.0);
const INNER: f32 = 260.0;

#[derive(Clone, Copy, PartialEq)]
enum ClaimItem {
    Answer(Answer),
    Later,
}

/// Asks whether runs that were copied into the data folder are the player's, one signature at a time.
pub struct Claim {
    /// Of the runs that are being asked about.
    signatures: Vec<Signature>,
    /// How many they are, where they came from, when they were played, and the best of them.
    lines: [String; 4],
    /// The runs to ask about next.
    waiting: Vec<RunSummary>,
    menu: Menu<ClaimItem>,
}

impl Claim {
    /// Starts with the player of the first of `runs`. `None` if there is nothing to claim.
    pub fn new(runs: impl IntoIterator<Item = RunSummary>, context: &Context) -> Option<Self> {
        let mut waiting = Vec::from_iter(runs);
        let group = context.runs.scores().by_player_of(waiting.first()?);
        let best = *group.first()?;
        let mut signatures = Vec::from_iter(group.iter().filter_map(|run| run.signature()));
        signatures.sort_unstable();
        signatures.dedup();
        waiting
            .retain(|run| run.signature().is_some_and(|it| signatures.binary_search(&it).is_err()));

        let dates = group.iter().filter_map(|run| run.date);
        let lines = [
            if group.len() == 1 { "1 run".into() } else { format!("{} runs", group.len()) },
            match signatures[0] {
                Signature::Player(_) => "from another data folder".into(),
                Signature::Fingerprint(_) => "from version 0.1 of the game".into(),
            },
            match (dates.clone().min(), dates.max()) {
                (Some(first), Some(last)) if first < last => format!("Played {first} to {last}"),
                (date, _) => date.map(|date| format!("Played on {date}")).unwrap_or_default(),
            },
            format!("Best: {} in {}", Grouped(best.outcome.points), ui::setup_title(&best.setup)),
        ];
        // The question comes unannounced, so a key that was meant for another screen answers nothing.
        let answers = [
            (ClaimItem::Answer(Answer::Mine), "Mine"),
            (ClaimItem::Answer(Answer::NotMine), "Not mine"),
        ];
        let menu = Menu::new()
            .buttons(Area::centred(PANEL.y + 180.0, INNER, 34.0), &answers)
            .buttons(
                Area::centred(PANEL.y + 226.0, 120.0, 28.0),
                &[(ClaimItem::Later, "Ask later")],
            )
            .focus_on(ClaimItem::Later);
        Some(Self { signatures, lines, waiting, menu })
    }
}

impl Screen for Claim {
    fn name(&self) -> &'static str {
        "Your runs?"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        match self.menu.react(event) {
            Some(Choice::Picked(ClaimItem::Answer(answer))) => {
                context.storage.answer(std::mem::take(&mut self.signatures), answer);
                let next = Self::new(self.waiting.drain(..), context);
                next.map_or(Transition::Pop, |next| Transition::Swap(Box::new(next)))
            }
            Some(_) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        ui::panel(painter, PANEL, "Your runs?");
        let [count, origin, dates, best] = self.lines.each_ref().map(String::as_str);
        for (words, y, height, color) in [
            (count, 44.0, 34.0, TEXT),
            (origin, 71.0, 18.0, TEXT),
            (dates, 97.0, 15.0, TEXT),
            (best, 115.0, 15.0, TEXT),
            ("Only your own count for scores and feats.", 143.0, 14.0, TEXT_DIM),
            ("Any others are listed under Other players.", 160.0, 14.0, TEXT_DIM),
        ] {
            let style = TextStyle::plain(height, color);
            painter.text_within(words, ui::middle(PANEL.y + y), style, INNER);
        }
        self.menu.draw(painter);
    }
}
