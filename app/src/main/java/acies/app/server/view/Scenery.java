package acies.app.server.view;

import acies.app.wire.Diorama;
import acies.app.wire.Piece;
import acies.app.wire.Table;
import acies.engine.data.Words;
import acies.table.game.Look;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.geometry.Scale;
import acies.table.ground.Ground;
import acies.table.ground.TerrainKind;
import acies.table.scenario.Scenario;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The ground and the pieces on it. */
public final class Scenery {
    private Scenery() {}

    public static Diorama diorama(TableBattle<?> battle) {
        return new Diorama(table(battle), pieces(battle));
    }

    public static Table table(TableBattle<?> battle) {
        Ground ground = battle.scenario().ground();
        Scale scale = battle.scenario().scale();
        Projection projection = Projection.of(battle);
        return new Table(
                Projection.mm(ground.table().width()),
                Projection.mm(ground.table().depth()),
                new Table.Unit(scale.unit(), Projection.mm(scale.length())),
                Words.id(ground.soil()),
                Stream.concat(
                                ground.features().stream()
                                        .map(feature -> new Table.Feature(
                                                Words.id(feature.kind().look()),
                                                feature.name(),
                                                effects(feature.kind()),
                                                projection.outline(
                                                        feature.outline().points()),
                                                feature.kind().height())),
                                objectives(battle.scenario(), projection))
                        .toList());
    }

    private static Stream<Table.Feature> objectives(Scenario scenario, Projection projection) {
        return scenario.victory().objectives().stream()
                .flatMap(objective -> Stream.ofNullable(objective.area())
                        .map(area -> new Table.Feature(
                                "objective",
                                objective.name(),
                                objective.text(scenario.a(), scenario.b()),
                                projection.outline(area.outline()),
                                0)));
    }

    private static String effects(TerrainKind kind) {
        List<String> effects = new ArrayList<>();
        if (kind.impassable()) {
            effects.add("impassable");
        }
        if (kind.rough()) {
            effects.add("rough going");
        }
        if (kind.height() > 0) {
            effects.add("high ground");
        }
        if (kind.cover()) {
            effects.add("gives cover");
        }
        if (kind.blocksSight()) {
            effects.add("blocks sight");
        }
        return effects.isEmpty() ? kind.text() : kind.text() + " (" + String.join(", ", effects) + ")";
    }

    public static List<Piece> pieces(TableBattle<?> battle) {
        return battle.pieces().stream()
                .filter(battle.table()::has)
                .map(piece -> piece(battle, piece, battle.table().box(piece)))
                .toList();
    }

    public static Piece piece(TableBattle<?> battle, Stand piece, Box box) {
        Look look = battle.appearance().look(piece);
        Look.Sheet sheet = look.sheet();
        acies.app.wire.Point centre = Projection.of(battle).point(box.x(), box.y());
        int files = Math.max(1, look.files());
        return new Piece(
                piece.id(),
                piece.side().id(),
                piece.name(),
                centre.x(),
                centre.y(),
                Projection.degrees(box.facing()),
                Projection.mm(box.width()),
                Projection.mm(box.depth()),
                piece.isLeader() && box.width() == box.depth(),
                Words.id(look.figure()),
                files,
                (look.bases() + files - 1) / files,
                look.bases(),
                look.loose(),
                look.markers().stream()
                        .map(marker -> new Piece.Marker(
                                Words.id(marker.symbol()), marker.label(), marker.text(), tone(marker.symbol())))
                        .toList(),
                look.details().stream()
                        .map(detail -> new Piece.Detail(detail.label(), detail.value()))
                        .toList(),
                sheet == null ? null : new Piece.Sheet(sheet.label(), sheet.boxes(), sheet.crossed()));
    }

    private static String tone(Look.Symbol symbol) {
        return switch (symbol) {
            case SHAKEN, DISORDER, ROUT, RETIRE, HALT, HIT -> "bad";
            case CHARGE, LEADER, FURY -> "good";
            default -> "plain";
        };
    }
}
