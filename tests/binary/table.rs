//! A game through the socket and the HTTP API.

use serde_json::{Value, json};

use crate::support::Table;

pub fn quiz(view: &Value) -> &Value {
    &view["game"]["contest"]["view"]
}

#[test]
fn a_phone_rings_in_and_keeps_its_score_over_a_crash() {
    let mut table = Table::start();
    let mut ada = table.join("Ada");
    table.command(json!({ "lobby": { "action": "start_quiz", "rules": "classroom" } }));
    table.command(json!({ "quiz": { "action": "start", "value": 300 } }));
    table.command(json!({ "quiz": { "action": "open" } }));
    ada.press();
    table.screen().view_when(|view| quiz(view)["answering"]["name"] == "Ada");
    table.command(json!({ "quiz": { "action": "judge", "correct": true } }));

    let keys = ["host", "screen", "join"].map(|link| table.key(link).to_owned());
    table.restart();
    assert_eq!(keys, ["host", "screen", "join"].map(|link| table.key(link).to_owned()));
    let view = table.phone("Ada").view_when(|_| true);
    assert_eq!(view["you"]["name"], "Ada");
    assert_eq!(quiz(&view)["me"]["score"], 300);
}

#[test]
fn a_doubled_verdict_never_lands_on_the_next_player() {
    let table = Table::start();
    let (mut ada, mut bo) = (table.join("Ada"), table.join("Bo"));
    table.command(json!({ "lobby": { "action": "start_quiz", "settings": { "answer_ms": null, "ring_in_ms": null } } }));
    table.command(json!({ "quiz": { "action": "start" } }));
    table.command(json!({ "quiz": { "action": "open" } }));
    ada.press();
    let view = table.view_when(|view| quiz(view)["answering"]["name"] == "Ada");
    let wrong = json!({ "quiz": { "action": "judge", "correct": false } }).to_string();
    let judge =
        || table.post(&format!("/api/command?step={}", view["game"]["step"]), wrong.as_bytes());
    judge().unwrap();
    bo.press();
    table.view_when(|view| quiz(view)["answering"]["name"] == "Bo");
    assert_eq!(judge().unwrap_err()["name"], "stale");
    assert_eq!(quiz(&table.view())["standings"][1]["score"], 0);
}

#[test]
fn a_button_held_at_a_crash_does_not_ring_in_afterwards() {
    let mut table = Table::start();
    let mut ada = table.join("Ada");
    let settings = json!({ "held_rings_in": true, "lockout_ms": 0, "ring_in_ms": null });
    table.command(json!({ "lobby": { "action": "start_quiz", "settings": settings } }));
    table.command(json!({ "quiz": { "action": "start" } }));
    ada.send(json!({ "type": "press", "held": true }));
    ada.view_when(|view| !quiz(view)["me"]["press"].is_null());
    table.restart();
    table.command(json!({ "quiz": { "action": "open" } }));
    assert_eq!(quiz(&table.view())["phase"], "open");
}

#[test]
fn a_look_at_an_old_game_costs_nobody_their_seat_even_across_a_crash() {
    let mut table = Table::start();
    let mut ada = table.join("Ada");
    table.command(json!({ "lobby": { "action": "start_quiz" } }));
    table.command(json!({ "quiz": { "action": "adjust", "player": 0, "amount": 7 } }));
    let tonight = table.view()["game_id"].take();
    let old = br#"{"format":1,"game":"quiz","players":["Zed"]}
        {"at_ms":0,"action":"start"}"#;
    let old = table.post("/api/games", old).unwrap()["id"].take();
    table.command(json!({ "lobby": { "action": "resume", "game": old } }));
    ada.view_when(|view| view["game_id"] == old && view["you"].is_null());
    table.restart();
    let mut ada = table.phone("Ada");
    table.command(json!({ "lobby": { "action": "resume", "game": tonight } }));
    assert_eq!(quiz(&ada.view_when(|view| view["game_id"] == tonight))["me"]["score"], 7);
}

#[test]
fn a_command_overtaken_by_another_game_is_answered() {
    let table = Table::start();
    let _ada = table.join("Ada");
    let settings = json!({ "order": "fair", "own_screens": true, "touch_allowance_ms": 21 });
    table.command(json!({ "timing": { "action": "set", "settings": settings } }));
    table.command(json!({ "lobby": { "action": "start_quiz" } }));
    table.command(json!({ "quiz": { "action": "start" } }));
    let mut host = table.host();
    let commands = [
        json!({ "quiz": { "action": "open" } }),
        json!({ "lobby": { "action": "back_to_lobby" } }),
    ];
    for (id, command) in commands.into_iter().enumerate() {
        host.send(json!({ "type": "command", "id": id, "command": command }));
    }
    let replies = [(); 2].map(|()| host.next_of("reply"));
    let opening = replies.iter().find(|reply| reply["id"] == 0).unwrap();
    assert_eq!(opening["refusal"]["name"], "stale");
}
