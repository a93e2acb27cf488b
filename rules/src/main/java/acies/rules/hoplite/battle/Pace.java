package acies.rules.hoplite.battle;

import acies.engine.play.Leg;
import acies.table.geometry.Facing;
import acies.table.ground.TerrainKind;
import acies.table.move.Gait;
import acies.table.troops.Stand;

/**
 * How a unit moves. Open order and its friends pass through each other.
 *
 * @param whole the distance that a whole turn is worth
 * @param spent thousandths of the turn already used
 */
record Pace(Units units, Measures measures, Unit unit, int whole, int spent, int clearance) implements Gait {
    @Override
    public int allowance() {
        return share(Measures.WHOLE_TURN - spent);
    }

    private int share(int thousandths) {
        return (int) ((long) whole * thousandths / Measures.WHOLE_TURN);
    }

    @Override
    public int price(Leg manoeuvre, int frontage, int earlier) {
        if (unit.isLeader()) {
            return 0;
        }
        int angle = Math.abs(manoeuvre.amount());
        int one = share(measures.manoeuvre.get(unit.card.code().training().ordinal()));
        return switch (manoeuvre.kind()) {
            case WHEEL -> (int) Math.min(NEVER, (long) one * ((angle + measures.wheel - 1) / measures.wheel));
            case TURN -> angle == Facing.HALF ? one : NEVER;
            case GO, PIVOT -> NEVER;
        };
    }

    @Override
    public boolean anyDirection() {
        return unit.isLeader();
    }

    @Override
    public double drag(Stand mover, TerrainKind terrain) {
        return terrain.rough() ? measures.rough : 1;
    }

    @Override
    public boolean passes(Stand mover, Stand other) {
        return !mover.isEnemyOf(other) && (units.isOpen(unit) || units.isOpen((Unit) other));
    }
}
