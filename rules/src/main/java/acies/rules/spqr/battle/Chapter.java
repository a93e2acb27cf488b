package acies.rules.spqr.battle;

import acies.engine.state.State;
import acies.rules.spqr.procedure.Procedures;
import acies.table.troops.Table;

/** A part of the rules of play, with what they all work on. It keeps nothing of its own between steps. */
abstract class Chapter {
    final SpqrBattle battle;
    final State state;
    final Table<Base> table;
    final Status status;
    final Measures measures;
    final Procedures procedures;

    Chapter(SpqrBattle battle) {
        this.battle = battle;
        this.state = battle.state();
        this.table = battle.table();
        this.status = battle.status;
        this.measures = battle.measures;
        this.procedures = battle.procedures;
    }
}
