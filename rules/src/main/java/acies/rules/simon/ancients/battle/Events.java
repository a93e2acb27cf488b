package acies.rules.simon.ancients.battle;

import acies.engine.play.Event;

final class Events {
    static final Event.Kind CONTROL_FACTOR =
            new Event.Kind("control-factor", "The Control Factor of {side} is {value}.");
    static final Event.Kind DASHED = new Event.Kind("dashed", "{piece} dash out at {other}.");
    static final Event.Kind RETIRED = new Event.Kind("retired", "{piece} go behind their line.");
    static final Event.Kind MOVED = new Event.Kind("moved", "{piece} move {distance}.");
    static final Event.Kind RODE = new Event.Kind("rode", "{piece} rides {distance}.");
    static final Event.Kind JOINED = new Event.Kind("joined", "{piece} joins {other}.");
    static final Event.Kind CHARGED = new Event.Kind("charged", "{piece} charge {other}.");
    static final Event.Kind RUN_OVER = new Event.Kind("run-over", "{piece} are run over by {other}.");
    static final Event.Kind FELL_BACK = new Event.Kind("fell-back", "{piece} fall back {distance}.");
    static final Event.Kind LEFT_TABLE = new Event.Kind("left-table", "{piece} fall back off the table and are lost.");
    static final Event.Kind STAND_LOST = new Event.Kind("stand-lost", "{piece} lose a stand, and have {value} left.");
    static final Event.Kind DESTROYED = new Event.Kind("destroyed", "{piece} are destroyed.");
    static final Event.Kind COMMANDER_LOST = new Event.Kind("commander-lost", "{piece} falls with {other}.");
    static final Event.Kind DRESSED = new Event.Kind("dressed", "{piece} dress the line.");

    private Events() {}
}
