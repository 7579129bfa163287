//! A copy of the engine and of the planner, for training. See docs/development/training.md.
//!
//! `league WEIGHTS FOLDER` plays the games on its input, one a line, and writes their samples.
//! `trace WEIGHTS` plays them at random, and prints what `tools/training/parity.py` compares.

mod actions;
mod chance;
mod content;
mod effects;
mod features;
mod league;
mod list;
mod moves;
mod planning;
mod state;
mod steps;
mod tally;
mod value;

use content::{READERS, SETUPS};
use league::{Character, Mind, Samples};
use std::{env, fs, io, path::Path};
use tally::{Reading, Tally, SIGNS};

fn read_minds(path: &str) -> io::Result<[Mind; 2]> {
    let bytes = fs::read(path)?;
    let mut numbers = bytes.chunks_exact(4).map(|it| f32::from_le_bytes(it.try_into().unwrap()));
    Ok([(); 2].map(|_| {
        let readers =
            [(); READERS].map(|_| [(); SIGNS].map(|_| [(); 3].map(|_| numbers.next().unwrap())));
        Mind { readers, value: value::Value::read(&mut numbers) }
    }))
}

/// For each decision: the value of the mover's blind table, the move made, and all the choices.
fn trace(setup: &'static content::Setup, seed: u64, minds: &mut [Mind; 2]) {
    let (mut state, mut tally) = (state::State::deal(setup, seed), Tally::new(setup));
    let mut chance = chance::Chance(!seed);
    while state.winner.is_none() && state.turn < 60 {
        let (blind, Mind { readers, value }) = (state.blind(), &mut minds[state.mover as usize]);
        let (odds, mut witch) = (Reading::new(&tally, &blind, &readers[0]).odds(&blind), [0.0; 9]);
        witch[state.witch_is] = 1.0;
        let made = state.choices[chance.below(state.choices.len())];
        let choices: Vec<_> = state.choices.iter().map(|it| it.to_string()).collect();
        println!("{},{made},{}", value.chance(&blind, &odds, &witch), choices.join(","));
        if made.verb == moves::Verb::End {
            tally.end_turn(&state);
        }
        state.make(made);
    }
    println!();
}

fn main() -> io::Result<()> {
    let args: Vec<String> = env::args().collect();
    let (mut minds, mut samples) = (read_minds(&args[2])?, Samples::default());
    for line in io::stdin().lines() {
        let line = line?;
        let mut words = line.split(' ');
        let [setup, seed] = [(); 2].map(|_| words.next().unwrap().parse::<u64>().unwrap());
        let (setup, mut numbers) = (&SETUPS[setup as usize], words.map(|it| it.parse().unwrap()));
        if args[1] == "trace" {
            trace(setup, seed, &mut minds);
        } else {
            league::play(
                setup,
                seed,
                &[(); 2].map(|_| Character::read(&mut numbers)),
                &mut minds,
                &mut samples,
            );
        }
    }
    if let Some(folder) = args.get(3).map(Path::new) {
        fs::write(folder.join("witch"), &samples.values[0])?;
        fs::write(folder.join("hunter"), &samples.values[1])?;
        fs::write(
            folder.join("signs"),
            samples.signs.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>(),
        )?;
        fs::write(folder.join("results"), &samples.results)?;
    }
    Ok(())
}
