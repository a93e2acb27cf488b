package acies.rules.hosts.battle;

import acies.engine.play.Leg;
import acies.rules.hosts.procedure.Obedience;
import acies.table.geometry.Facing;
import acies.table.ground.TerrainKind;
import acies.table.move.Gait;
import acies.table.move.Passage;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import java.util.List;

/** How a group, or a general, may move. */
record Pace(Book.Paces paces, int allowance, boolean anyDirection, Passage passage, int clearance) implements Gait {
    /** An ordinary move, which stops short of the enemy. */
    static Pace moving(Battlefield field, List<Company> pieces) {
        Book.Paces paces = field.book().paces();
        return pieces.get(0).isLeader()
                ? new Pace(paces, paces.general(), true, Passage.FRIENDS, 0)
                : of(field, pieces, field::slipsThrough, paces.keepOff());
    }

    static Pace charging(Battlefield field, List<Company> group) {
        return of(field, group, new Legions(field).passage(), 0);
    }

    private static Pace of(Battlefield field, List<Company> group, Passage passage, int clearance) {
        Book.Paces paces = field.book().paces();
        int allowance = Integer.MAX_VALUE;
        boolean light = true;
        for (Company company : group) {
            boolean slow = field.state().get(Slots.OBEDIENCE, company) == Obedience.HALF_MOVE;
            allowance = Math.min(allowance, (int) (company.type().move() * (slow ? paces.halfMoveShare() : 1)));
            light &= company.type().isLight();
        }
        return new Pace(paces, allowance, light, passage, clearance);
    }

    /** The first wheel or turn slows the whole move, and a wheel is measured at its outer corner. */
    @Override
    public int price(Leg manoeuvre, int frontage, int earlier) {
        int slowing = anyDirection || earlier > 0 ? 0 : (int) (allowance * (1 - paces.manoeuvreShare()));
        return switch (manoeuvre.kind()) {
            case WHEEL -> slowing + Facing.arc(manoeuvre.amount(), frontage);
            case TURN -> anyDirection || manoeuvre.amount() % Facing.QUARTER == 0 ? slowing : NEVER;
            case PIVOT -> anyDirection ? Facing.arc(manoeuvre.amount(), frontage / 2.0) : NEVER;
            case GO -> NEVER;
        };
    }

    @Override
    public double drag(Stand mover, TerrainKind terrain) {
        return terrain.rough() && mover.role() != Role.LIGHT ? 1 / paces.roughShare() : 1;
    }

    @Override
    public boolean passes(Stand mover, Stand other) {
        return passage.passes(mover, other);
    }
}
