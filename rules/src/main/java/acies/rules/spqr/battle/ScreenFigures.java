package acies.rules.spqr.battle;

import acies.table.geometry.Facing;
import acies.table.ground.TerrainKind;
import acies.table.move.Retreat;
import java.util.List;

/** Figures that the program measures and moves itself. */
record ScreenFigures(SpqrBattle battle) implements Figures {
    @Override
    public boolean recoil(Base base) {
        return battle.losses.recoil(base);
    }

    @Override
    public List<Base> haltShort(Base base, List<Base> force) {
        int back = Facing.opposite(battle.table().facing(base));
        return Retreat.push(battle.table(), base, back, battle.measures.haltsShort, force::contains)
                .moved();
    }

    @Override
    public void run(Base router) {
        battle.routs.run(router);
    }

    @Override
    public boolean isInCommand(Base officer, Base base) {
        return battle.table().isWithin(officer, base, battle.measures.commandRange);
    }

    @Override
    public List<Base> rested(List<Base> bases) {
        bases.removeIf(base -> battle.status.isEngaged(base)
                || (base.type().terrainShaken > 0 && battle.table().isIn(base, TerrainKind::rough)));
        return bases;
    }
}
