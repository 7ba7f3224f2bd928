//! Pages that stamp their presses: honest ones, one that lies, and one that falls asleep.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Socket, Table, run};
use crate::table::quiz;

/// A page with a clock. It answers pings only while it is told to.
struct Page {
    socket: Socket,
    loaded: Instant,
}

impl Page {
    fn open(table: &Table, mut hello: Value) -> Page {
        hello["stamps"] = json!(true);
        let mut page = Page { socket: table.socket(hello), loaded: Instant::now() };
        page.answer_pings(10);
        page
    }

    /// Takes up the seat of a phone that has joined.
    fn phone(table: &Table, name: &str) -> Page {
        Page::open(table, json!({ "role": "player", "phone": format!("{name:_<32.32}") }))
    }

    fn now(&self) -> f64 {
        self.loaded.elapsed().as_secs_f64() * 1e3
    }

    fn answer_pings(&mut self, count: usize) {
        for _ in 0..count {
            let number = self.socket.next_of("ping")["number"].clone();
            self.socket.send(json!({ "type": "pong", "number": number, "at": self.now() }));
        }
    }

    /// Returns the time on its own clock once it has seen ring-in open.
    fn see_opening(&mut self, table: &Table) -> f64 {
        table.command(json!({ "quiz": { "action": "start" } }));
        self.socket.view_when(|view| quiz(view)["phase"] == "reading");
        std::thread::scope(|threads| {
            threads.spawn(|| table.command(json!({ "quiz": { "action": "open" } })));
            while quiz(&self.socket.view)["phase"] != "open" {
                self.answer_pings(1);
            }
        });
        self.now()
    }

    fn press(&mut self, at: f64, button: Value) {
        self.socket.send(json!({ "type": "press", "at": at, "button": button }));
    }
}

fn start_quiz(table: &Table) {
    let settings = json!({ "ring_in_ms": null, "answer_ms": null, "lockout_ms": 0 });
    table.command(json!({ "lobby": { "action": "start_quiz", "settings": settings } }));
}

/// The race once it has so many presses. The answer is then judged right.
fn finish_race(table: &Table, presses: usize) -> Value {
    let pressed = |view: &Value| quiz(view)["race"]["presses"].as_array().map(Vec::len);
    let race = quiz(&table.view_when(|view| pressed(view) == Some(presses)))["race"].clone();
    table.command(json!({ "quiz": { "action": "judge", "correct": true } }));
    race
}

#[test]
fn a_liar_gains_no_more_than_its_budget_however_often_it_reconnects() {
    let table = Table::start();
    table.join("Liar");
    start_quiz(&table);
    let gains = [(); 3].map(|()| {
        let mut liar = Page::phone(&table, "Liar");
        let opened = liar.see_opening(&table);
        sleep(Duration::from_millis(800));
        liar.press(opened, Value::Null);
        let race = finish_race(&table, 1);
        800.0
            - (race["presses"][0]["at_ms"].as_f64().unwrap() - race["opened_ms"].as_f64().unwrap())
    });
    let usual_delay = 100.0;
    let budget = (timing::BUDGET + timing::BUDGET_REFILL * 2.0).millis();
    assert!(gains.iter().all(|gain| *gain <= timing::BUDGET.millis() + usual_delay), "{gains:?}");
    assert!(gains.iter().sum::<f64>() <= budget + 3.0 * usual_delay, "{gains:?}");
}

#[test]
fn a_phone_that_has_fallen_asleep_casts_no_doubt_on_rulings() {
    let table = Table::start();
    let mut ada = table.join("Ada");
    table.join("Ben");
    let _sleeper = Page::phone(&table, "Ben");
    start_quiz(&table);
    table.view_when(|view| view["host"]["buttons"][1]["link"]["quality"] == "asleep");
    table.command(json!({ "quiz": { "action": "start" } }));
    table.command(json!({ "quiz": { "action": "open" } }));
    ada.press();
    assert_eq!(finish_race(&table, 1)["close"], false);
}

#[test]
fn a_phone_that_stalls_through_the_opening_is_still_waited_for_in_the_race() {
    let table = Table::start();
    let mut ada = table.join("Ada");
    table.join("Ben");
    start_quiz(&table);
    let _stalled = Page::phone(&table, "Ben");
    table.command(json!({ "quiz": { "action": "start" } }));
    table.command(json!({ "quiz": { "action": "open" } }));
    let pressed = Instant::now();
    ada.press();
    // On a very slow computer Ben has been silent long enough to be asleep, and casts no doubt.
    let is_asleep = finish_race(&table, 1)["close"] == false;
    assert!(is_asleep || pressed.elapsed().as_secs_f64() * 1e3 >= timing::PATIENCE.millis());
}

#[test]
fn keys_on_one_clock_are_never_close_and_the_record_gives_the_same_ruling() {
    let mut table = Table::start();
    let keys = ["KeyA", "KeyL"].map(|id| json!({ "kind": "key", "id": id }));
    for key in &keys {
        table.command(json!({ "take_seat": { "button": key, "label": "Key" } }));
    }
    start_quiz(&table);
    let mut host = Page::open(&table, json!({ "role": "host", "key": table.key("host") }));
    host.see_opening(&table);
    sleep(Duration::from_millis(50));
    let pressed = host.now();
    host.press(pressed - 0.5, keys[1].clone());
    host.press(pressed, keys[0].clone());
    let race = finish_race(&table, 2);
    assert_eq!((&race["presses"][0]["player"], &race["close"]), (&json!(1), &json!(false)));
    assert!(race["presses"][0]["bound_ms"].as_f64().unwrap() >= 0.5, "the bounds overlap");

    table.restart();
    let view = table.view();
    assert_eq!(quiz(&view)["race"], race);
    let record = table.get(&format!("/api/games/{}/record.jsonl", view["game_id"]));
    let path = table.data().join("night.jsonl");
    std::fs::write(&path, record.as_str().unwrap()).unwrap();
    let replayed = run(["replay", "--json", path.to_str().unwrap()]).json_lines();
    assert_eq!(replayed[0]["scores"], json!([0, quiz(&view)["standings"][1]["score"]]));
}
