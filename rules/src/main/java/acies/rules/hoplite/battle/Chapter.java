package acies.rules.hoplite.battle;

import acies.engine.state.Side;
import acies.engine.state.State;
import acies.rules.hoplite.procedure.Procedures;
import acies.rules.hoplite.troops.Traits;
import acies.table.troops.Table;

/** A part of the rules of play, with what every part needs to hand. */
abstract class Chapter {
    final HopliteBattle battle;
    final State state;
    final Table<Unit> table;
    final Units units;
    final Contacts contacts;
    final Measures measures;
    final Procedures procedures;

    Chapter(HopliteBattle battle) {
        this.battle = battle;
        this.state = battle.state();
        this.table = battle.table();
        this.units = battle.units;
        this.contacts = battle.contacts;
        this.measures = battle.muster.measures;
        this.procedures = battle.muster.procedures;
    }

    final Traits traits(Side side) {
        return battle.scenario().force(side).traits(Traits.class);
    }
}
