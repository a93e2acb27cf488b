package acies.rules.simon.ancients.battle;

import acies.engine.play.Leg;
import acies.table.geometry.Facing;
import acies.table.ground.TerrainKind;
import acies.table.move.Gait;
import acies.table.troops.Stand;

/** How a body goes: formed units ahead and by wheels, light troops and commanders in any direction. */
record Stride(AncientBattle battle, Kind kind, Unit lead) implements Gait {
    enum Kind {
        MOVE,
        CHARGE,
        DRESS
    }

    @Override
    public int allowance() {
        return switch (kind) {
            case MOVE -> battle.pace(lead);
            case CHARGE -> battle.pace(lead) + battle.numbers.further;
            case DRESS -> battle.numbers.dress;
        };
    }

    @Override
    public int price(Leg manoeuvre, int frontage, int earlier) {
        if (kind == Kind.DRESS) {
            return NEVER;
        }
        boolean about = Math.abs(manoeuvre.amount()) == Facing.HALF;
        return switch (manoeuvre.kind()) {
            case WHEEL -> Facing.arc(manoeuvre.amount(), frontage);
            case PIVOT -> lead.isFormed() ? NEVER : Facing.arc(manoeuvre.amount(), frontage / 2.0);
            case TURN -> about ? aboutFace() : NEVER;
            case GO -> NEVER;
        };
    }

    private int aboutFace() {
        return lead.isFormed() ? battle.numbers.aboutFace : 0;
    }

    @Override
    public boolean anyDirection() {
        return kind == Kind.DRESS || !lead.isFormed();
    }

    @Override
    public double drag(Stand mover, TerrainKind terrain) {
        return terrain.rough() ? battle.numbers.rough : 1;
    }

    /** Light troops and their friends pass through each other, and an advancing line through enemies left out. */
    @Override
    public boolean passes(Stand mover, Stand other) {
        if (mover.isEnemyOf(other)) {
            return kind != Kind.DRESS && lead.isFormed() && battle.isOut(other);
        }
        return mover.role().isLight() || other.role().isLight();
    }

    @Override
    public int clearance() {
        return kind == Kind.CHARGE ? 0 : battle.numbers.standOff;
    }
}
