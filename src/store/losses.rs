//! What deleting a run would take away.

use super::{Calendar, Feats, Medals, Reward, Scores};
use crate::replay::Date;
use crate::sim::ascent::SKIES;
use std::path::Path;

impl Scores {
    /// Each thing that the player has only through the run at `path`, to follow "You would lose".
    pub fn losses_without(&self, path: &Path, today: Date) -> Vec<String> {
        let mut without = self.clone();
        without.remove(path);
        let [feats, fewer_feats] = [self, &without].map(|scores| Feats::of(scores.all().iter()));
        let lost = Vec::from_iter(feats.earned_since(&fewer_feats).map(|progress| progress.feat));
        let (outfits, trails): (Vec<_>, Vec<_>) = lost
            .iter()
            .filter_map(|feat| feat.reward)
            .partition(|it| matches!(it, Reward::Outfit(_)));
        let run = self.all().iter().find(|run| run.path == path);
        let date = run.and_then(|run| run.date);
        let [days, fewer_days] = [self, &without].map(|scores| Calendar::of(scores.all().iter()));
        let [medals, fewer_medals] = [self, &without].map(|scores| Medals::of(scores.all().iter()));
        let loses_medal = medals != fewer_medals
            || date
                .is_some_and(|date| days.medal(date.number()) != fewer_days.medal(date.number()));
        let mut losses = Vec::from_iter(loses_medal.then(|| "its medal".to_owned()));
        for (count, plural, first) in [
            (lost.len(), "feats", lost.first().map(|feat| format!("the feat \"{}\"", feat.name))),
            (outfits.len(), "outfits", outfits.first().map(|outfit| format!("the {outfit}"))),
            (trails.len(), "trails", trails.first().map(|trail| format!("the {trail}"))),
        ] {
            losses.extend(if count > 1 { Some(format!("{count} {plural}")) } else { first });
        }
        if without.highest_sky() < self.highest_sky() {
            let has_met_guardian = self.highest_sky() > SKIES;
            let place =
                if has_met_guardian { "against the guardian" } else { "in your highest sky" };
            losses.push(format!("practice {place}"));
        }

        let streaks = [
            (days.streak(today) - fewer_days.streak(today), "your streak"),
            (days.longest_streak() - fewer_days.longest_streak(), "your longest streak"),
        ];
        losses.extend(match streaks.into_iter().find(|&(days, _)| days > 0) {
            Some((1, streak)) => Some(format!("a day of {streak}")),
            Some((days, streak)) => Some(format!("{days} days of {streak}")),
            None => date
                .filter(|date| fewer_days.day(date.number()) < days.day(date.number()))
                .map(|date| format!("the calendar's mark for {date}")),
        });
        losses
    }
}
