use super::*;

const EMPTY: &str = "|                     |";

fn parse(rows: &[&str]) -> Result<TileMap, MapError> {
    TileMap::parse((1..).zip(rows.iter().copied()))
}

#[test]
fn a_bad_row_is_refused_with_its_line_its_column_and_the_cause() {
    for (row, message) in [
        ("|     ?  ===          |", "line 2, column 7: '?' stands for nothing"),
        ("|        ====         |", "line 2, column 13: a platform is 3 wide"),
        ("|        ===         |", "line 2, column 22: the row is 20 characters wide"),
        ("|        ===          ", "line 2, column 23: a row starts and ends with `|`"),
    ] {
        let error = parse(&[EMPTY, row]).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn every_kind_has_a_symbol_of_its_own() {
    for kind in ActorKind::tower_kinds() {
        let Some(symbol) = kind.symbol() else { continue };
        let map = parse(&[&format!("|{:^21}|", symbol.to_string().repeat(3))]).unwrap();
        assert_eq!(map.tiles()[0].kind, kind);
    }
}

#[test]
fn a_crowded_map_is_refused_or_else_every_thing_in_it_shows() {
    let (mut random, mut refused) = (Random::new(1), 0);
    for density in 1..40 {
        let mut cell = || match random.chance(density) {
            true => ["===", "***", " i ", "*h*"][random.below(4) as usize],
            false => "   ",
        };
        let rows =
            Vec::from_iter((0..90).map(|_| format!("|{}|", [(); 7].map(|()| cell()).concat())));
        let Ok(map) = TileMap::parse((1..).zip(rows.iter().map(String::as_str))) else {
            refused += 1;
            continue;
        };
        let count = map.tiles().len();
        let mut section = Ascent::on_map(&version_2(0), map.into()).unwrap().climb.section;
        let mut shown = std::collections::BTreeSet::new();
        for camera in (0..2500).step_by(20).map(|height| crate::sim::Camera::at(px(height))) {
            section.scroll(camera);
            shown.extend(section.actors(camera).map(|actor| actor.id.0).filter(|&id| id > 0));
        }
        assert_eq!(shown.len(), count);
    }
    assert!((10..35).contains(&refused), "{refused}");
}

#[test]
fn a_world_climbs_a_map_and_refuses_what_its_rules_lack() {
    let stairs = ["|         ===         |", EMPTY, EMPTY, EMPTY].repeat(50);
    let mut run =
        TestRun::new(Ascent::on_map(&version_2(0), parse(&stairs).unwrap().into()).unwrap());
    run.until(Input::IDLE, |run| run.game.status().height > px(4500));
    assert_eq!(run.deaths(), 0);

    let balloon = parse(&["|         ooo         |"]).unwrap().into();
    let refused = Ascent::on_map(&Setup::new(Mode::Ascent, 0), balloon).unwrap_err();
    assert_eq!(refused, ActorKind::Platform(PlatformKind::Balloon));
}
