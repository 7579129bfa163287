//! Where a pawn may go, and what it does there. See `rules/core/steps/action.py`.

use crate::content::*;
use crate::moves::{Move, On, Verb, VERBS};
use crate::state::*;
use crate::steps::{price, Cause, Placing, Step};

impl State {
    pub fn list_actions(&self, moves: &mut Moves) {
        if self.turn == 1 && self.pawns > 0 {
            let begun = each(self.living).find(|&it| self.pawn_on[it].is_some());
            let open = begun.map_or(EVERYONE, |it| of_colour(it / 3) & !(1 << it));
            moves.extend(each(open).map(|it| Verb::Visit.at(it)));
        } else if self.pawns_left() > 0 {
            self.list_pawn_moves(moves);
        }
        if self.familiar_pawn {
            let plain = *moves;
            if self.pawns == 0 {
                moves.clear();
            }
            moves.extend(plain.iter().map(|&it| Move { familiar: true, ..it }));
        }
        if self.mover == Hunter && self.evidence >= self.setup.evidence_cost {
            moves.push(Verb::Exonerate.plain());
        }
        if self.pawns_left() == 0 {
            moves.push(Verb::End.plain());
        }
    }

    fn list_pawn_moves(&self, moves: &mut Moves) {
        let (seat, free) = (self.mover, each(self.living).filter(|&it| self.pawn_on[it].is_none()));
        for it in each(self.living) {
            match self.pawn_on[it] {
                None => moves.push(Verb::Visit.at(it)),
                Some(by) if by != seat && self.on(seat.token(), it) > 0 => {
                    moves.push(Verb::Ready.at(it))
                }
                _ => {}
            }
        }
        moves.extend([Verb::Gain.plain(), Verb::Draw.plain()]);
        self.list_plays(0, moves);
        let enchantments = self.row(Enchantment).iter().map(|it| face(it.card)).enumerate();
        if seat == Witch {
            let activated = enchantments.filter(|(_, it)| !it.activated.is_empty());
            moves.extend(activated.map(|(at, _)| Verb::Activate.slot(Enchantment, at)));
            let her = self.witch_is;
            let favored = self.on(Favors, her) >= self.setup.favors_needed;
            if favored && self.pawn_on[her].is_none() && !self.ritual_barred {
                moves.push(Verb::Ritual.at(her));
            }
            return;
        }
        let unused = (0..self.row(Location).len()).filter(|&at| !self.row(Location)[at].used);
        moves.extend(unused.map(|at| Verb::Activate.slot(Location, at)));
        let paid = enchantments.filter(|(_, it)| it.lift_cost <= self.own().influence);
        moves.extend(paid.map(|(at, _)| Verb::Lift.slot(Enchantment, at)));
        let cost = self.raid_cost();
        for it in free.clone().filter(|&it| self.on(Secrets, it) + self.on(Favors, it) > 0) {
            if each(of_colour(it / 3)).map(|at| self.on(Clues, at)).sum::<u8>() >= cost {
                moves.push(Verb::Raid.at(it));
            }
        }
        if !self.setup.clues_everywhere || self.holding(Clues, 1) == self.living {
            moves.extend(
                free.filter(|&it| self.on(Clues, it) >= 3).map(|it| Verb::Eliminate.at(it)),
            );
        }
    }

    pub fn list_plays(&self, surcharge: i32, moves: &mut Moves) {
        let (hand, change) = (&self.own().hand, surcharge + self.cost_change());
        let slot = self.row(Enchantment).len() % SLOTS;
        for (at, &card) in hand.iter().enumerate() {
            if (at == 0 || hand[at - 1] != card)
                && price(card, change, slot) <= self.own().influence
            {
                moves.push(Verb::Play.on(On::Card(card)));
            }
        }
    }

    pub fn act(&mut self, made: Move) {
        let (seat, at) = (self.mover, made.on.index());
        self.steps.push(Step::Action);
        if made.familiar {
            self.familiar_pawn = false;
            self.steps
                .push(Step::FamiliarActs(if made.verb == Verb::Visit { at } else { NOBODY } as u8));
        } else if !matches!(made.verb, Verb::End | Verb::Exonerate) {
            self.pawns -= 1;
        }
        match made.verb {
            Verb::End => self.pass_the_turn(),
            Verb::Gain => self.change_influence(seat, 2),
            Verb::Draw => self.draw(seat, 1),
            Verb::Play => self.play(at as Card, 0),
            Verb::Visit => self.visit(at),
            Verb::Ready => {
                self.pawn_on[at] = None;
                self.doings[at].readied += (seat == Witch) as i8;
                self.change(seat, seat.token(), at, -1);
            }
            Verb::Raid => {
                self.pawn_on[at] = Some(seat);
                self.doings[at].sat_on = true;
                let (left, from) = (self.raid_cost(), of_colour(at / 3));
                self.steps.push(Step::RaidChoice(at as u8));
                self.steps.push(Step::TakeTokens { token: Clues, left, from, cost: true });
            }
            Verb::Eliminate => self.eliminate(at),
            Verb::Ritual => self.finish(Witch),
            Verb::Activate if seat == Witch => {
                let card = self.row_mut(Enchantment).remove(at).card;
                self.use_up(card, face(card).activated);
            }
            Verb::Activate => {
                self.row_mut(Location)[at].used = true;
                self.perform(face(self.row(Location)[at].card).effect, Cause::of(seat));
            }
            Verb::Lift => {
                self.change_influence(seat, -face(self.row(Enchantment)[at].card).lift_cost);
                self.discard_from_play(made.on);
            }
            Verb::Exonerate => {
                self.evidence -= self.setup.evidence_cost;
                self.drawn += 1;
                self.news = true;
                if self.drawn == 8 {
                    self.finish(Hunter)
                } else {
                    self.trigger(Occasion::Exonerate, NOBODY)
                }
            }
            _ => unreachable!(),
        }
    }

    fn visit(&mut self, villager: usize) {
        let (seat, host, at) = (self.mover, &self.setup.hosts[villager], villager as u8);
        let hers = seat == Witch;
        self.pawn_on[villager] = Some(seat);
        self.doings[villager].visited += hers as i8;
        self.doings[villager].sat_on |= !hers;
        self.trigger(if hers { Occasion::WitchVisit } else { Occasion::HunterVisit }, villager);
        let placing = Placing::of(seat.token(), host.tokens, seat, of_colour(host.target));
        self.steps.extend([
            Step::UseSkill { at, again: false },
            Step::PutTokens(Placing { on_brews: hers, of_a_visit: true, ..placing }),
            if hers { Step::Convert { at, left: 2 } } else { Step::GatherEvidence(at) },
        ]);
        if self.investigations[villager].and_then(|it| face(it).visitor) == Some(seat) {
            if hers {
                self.investigate(villager)
            } else {
                self.steps.push(Step::OfferInvestigation(at))
            }
        }
    }

    pub fn investigate(&mut self, villager: usize) {
        let card = self.investigations[villager].unwrap();
        self.perform(face(card).effect, Cause::of(Hunter).at(villager));
    }

    fn eliminate(&mut self, villager: usize) {
        self.news = true;
        if villager == self.witch_is {
            return self.finish(Hunter);
        }
        self.living &= !(1 << villager);
        self.discard_from_play(On::Villager(villager as u8));
        self.tokens[Clues as usize] = [0; 9];
        self.tokens.iter_mut().for_each(|it| it[villager] = 0);
        if self.dead() == 3 {
            self.finish(Witch)
        } else {
            self.trigger(Occasion::Innocent, NOBODY)
        }
    }

    pub fn play(&mut self, card: Card, surcharge: i32) {
        let (seat, kind, change) = (self.mover, face(card).kind, surcharge + self.cost_change());
        self.player(seat).hand.take(card);
        self.trigger(
            if seat == Witch { Occasion::WitchPlay } else { Occasion::HunterPlay },
            NOBODY,
        );
        let full = kind.is_row() && self.row(kind).len() == SLOTS;
        if !(full && kind == Enchantment) {
            self.change_influence(seat, -price(card, change, self.row(Enchantment).len()));
        }
        match kind {
            Investigation => self.steps.push(Step::Attach(card)),
            Event | Charm => self.use_up(card, face(card).effect),
            _ if full => self.steps.push(Step::Replace(card, change as i8)),
            row => self.row_mut(row).push(InPlay { card, ..Default::default() }),
        }
    }

    pub fn use_up(&mut self, card: Card, effects: Effects) {
        self.steps.push(Step::DiscardUsed(card));
        self.perform(effects, Cause::of(self.mover));
    }

    fn pass_the_turn(&mut self) {
        let seat = self.mover.other();
        (self.turn, self.mover, self.ritual_barred, self.extra_pawns) =
            (self.turn + 1, seat, false, 0);
        (self.pawns, self.familiar_pawn) = (2 + seat as u8, seat == Witch);
        (self.doings, self.verbs) = (Default::default(), [0; VERBS]);
        self.lasting = self.lasting.iter().copied().filter(|it| it.0 != seat).collect();
        self.pawn_on = self.pawn_on.map(|pawn| pawn.filter(|&it| it != seat));
        if seat == Hunter {
            self.row_mut(Location).iter_mut().for_each(|it| it.used = false);
            self.steps.push(Step::PayAlly(0));
        }
        for held in self.row_mut(seat.standing_row()).iter_mut() {
            held.due = !face(held.card).upkeep.is_empty();
        }
        self.steps.extend([Step::Upkeep, Step::HandLimit]);
    }
}

impl Placing {
    pub fn of(token: Token, left: u8, owner: Seat, villagers: Villagers) -> Placing {
        let spread = Place::Villagers;
        Placing {
            token,
            left,
            owner,
            villagers,
            spread,
            on_brews: false,
            of_a_visit: false,
            reclaimed: false,
        }
    }
}
