package acies.rules.hosts.battle;

import acies.engine.play.Cast;
import acies.engine.play.Roll;
import acies.rules.hosts.procedure.Shoot;
import acies.table.geometry.Point;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out who shoots at whom. */
record Volleys(Battlefield field) {
    /** Like companies that shoot at one enemy company, and so roll together. */
    record Volley(List<Company> shooters, Company target) {}

    /** Why a company that is free to shoot cannot do so at this enemy, or null. */
    @Nullable
    String bar(Company shooter, Company target) {
        Table<Company> table = field.table();
        if (!table.isWithin(shooter, target, shooter.type().missiles().range())) {
            return "The target is out of range.";
        }
        if (!table.box(shooter).hasInArc(table.box(target), field.book().arc())) {
            return "The target is outside the arc to their front.";
        }
        if (field.isEngaged(target)) {
            return "Nobody may shoot into a melee.";
        }
        if (!table.sees(shooter, target) || table.screen(shooter, target, any -> true) != null) {
            return "Terrain or troops stand between them and the target.";
        }
        return ban(shooter, target);
    }

    /** Why it could not do so from anywhere, or null. */
    @Nullable
    String ban(Company shooter, Company target) {
        return field.book().rolls().shoot().ban(situation(shooter, 1, target, field.inCover(target)));
    }

    /** The enemies in range, nearest first. */
    List<Company> inRange(Company shooter) {
        Table<Company> table = field.table();
        List<Company> near = table.within(
                shooter, shooter.type().missiles().range(), shooter.side().enemy());
        Point from = table.centre(shooter);
        near.sort(Comparator.comparingDouble(enemy -> from.distanceTo(table.centre(enemy))));
        return near;
    }

    /** The wanted enemy if it can be shot at, or else the nearest that can; null if there is none. */
    @Nullable
    Company aim(Company shooter, @Nullable Company wanted) {
        if (wanted != null && bar(shooter, wanted) == null) {
            return wanted;
        }
        for (Company enemy : inRange(shooter)) {
            if (bar(shooter, enemy) == null) {
                return enemy;
            }
        }
        return null;
    }

    /** The volleys at the wanted enemy come first. A company with nothing to shoot at is left out. */
    List<Volley> plan(List<Company> shooters, @Nullable Company wanted) {
        List<Volley> volleys = new ArrayList<>();
        for (Company shooter : shooters) {
            Company target = aim(shooter, wanted);
            if (target != null) {
                volleyOf(shooter, target, volleys).shooters().add(shooter);
            }
        }
        volleys.sort(Comparator.comparing(volley -> !volley.target().equals(wanted)));
        return volleys;
    }

    private Volley volleyOf(Company shooter, Company target, List<Volley> volleys) {
        for (Volley volley : volleys) {
            Company first = volley.shooters().get(0);
            if (volley.target().equals(target)
                    && first.troops().equals(shooter.troops())
                    && field.is(Slots.MOVED, first) == field.is(Slots.MOVED, shooter)) {
                return volley;
            }
        }
        Volley another = new Volley(new ArrayList<>(), target);
        volleys.add(another);
        return another;
    }

    Roll<Shoot.Volley, Shoot.Hits> roll(Volley volley) {
        return roll(volley, field.inCover(volley.target()));
    }

    Roll<Shoot.Volley, Shoot.Hits> roll(Volley volley, boolean cover) {
        Company first = volley.shooters().get(0);
        return new Roll<>(
                field.book().rolls().shoot(),
                situation(first, volley.shooters().size(), volley.target(), cover),
                first.side(),
                Cast.of("shooter", volley.shooters()).and("target", volley.target()));
    }

    private Shoot.Volley situation(Company shooter, int stands, Company target, boolean cover) {
        return new Shoot.Volley(shooter.troops(), stands, field.is(Slots.MOVED, shooter), target.troops(), cover);
    }

    /** Where spare hits go once the target is destroyed: like companies that touched it and could be shot at. */
    List<Company> neighbours(Volley volley) {
        Company target = volley.target();
        List<Company> next = field.table().within(target, 0, target.side());
        next.removeIf(other -> !other.troops().equals(target.troops())
                || field.inCover(other) != field.inCover(target)
                || volley.shooters().stream().allMatch(shooter -> bar(shooter, other) != null));
        return next;
    }
}
