package acies.app.lab;

import acies.app.lab.wire.StudyView;
import acies.bots.BotKind;
import acies.engine.data.Words;
import acies.lab.stats.Interval;
import acies.lab.study.Conclusion;
import acies.lab.study.Findings;
import acies.lab.study.Standing;
import acies.lab.study.Study;
import acies.lab.study.Trial;
import java.util.List;

/** A study's findings as the page, the report and {@code --json} all have them. */
public final class Views {
    private Views() {}

    public static StudyView of(Findings findings) {
        Study study = findings.study();
        // The findings lock themselves, so this reads them all at one moment of a running study.
        synchronized (findings) {
            List<Standing> rows = findings.standings();
            Conclusion conclusion = Conclusion.of(findings, rows);
            return new StudyView(
                    study.title(),
                    Words.id(study.kind()),
                    study.ruleset(),
                    study.bots().stream().map(BotKind::id).toList(),
                    study.seed(),
                    !study.isEven(),
                    findings.fought(),
                    study.battles(),
                    findings.isDone(),
                    Words.id(conclusion.finding()),
                    conclusion.sentences(),
                    Outline.differences(study.changes()),
                    rows.stream().map(Views::row).toList(),
                    findings.ranking().stream()
                            .map(place -> new StudyView.Rank(place.army(), estimate(place.score())))
                            .toList(),
                    findings.failed(),
                    findings.failures().stream()
                            .map(trial -> fought(study, trial))
                            .toList(),
                    findings.signature());
        }
    }

    private static StudyView.StudyRow row(Standing standing) {
        return new StudyView.StudyRow(
                standing.row().label(),
                standing.row().value(),
                standing.row().first(),
                standing.row().second(),
                standing.won(),
                standing.drawn(),
                standing.lost(),
                standing.failed(),
                estimate(standing.score()),
                estimate(standing.turns()),
                estimate(standing.losses()),
                estimate(standing.enemyLosses()),
                estimate(standing.shift()),
                estimate(standing.longer()),
                standing.reach().touched(),
                standing.reach().decided(),
                standing.reach().battles(),
                standing.reach().diverged());
    }

    static StudyView.Fought fought(Study study, Trial trial) {
        return new StudyView.Fought(
                trial.number(),
                study.rowOf(trial.number()),
                trial.seed(),
                study.sideOf(trial.number()).id(),
                Words.id(trial.end()),
                trial.cause(),
                trial.turns(),
                trial.lost(),
                trial.enemyLost(),
                trial.decided());
    }

    private static StudyView.Estimate estimate(Interval interval) {
        return new StudyView.Estimate(interval.value(), interval.low(), interval.high());
    }
}
