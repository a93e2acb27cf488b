package acies.app.lab.wire;

import java.util.List;

/**
 * A study that the server keeps.
 *
 * @param state {@code waiting}, {@code running}, {@code stopped}, {@code done} or {@code broken}
 * @param progress from 0 to 1
 * @param problem what broke it, or empty
 */
public record StudyEntry(
        String id,
        String title,
        String state,
        int fought,
        int battles,
        boolean stopsEarly,
        double progress,
        String problem) {
    /**
     * The text of a study file.
     *
     * @param draft the text of the house rules that it names {@code (draft)}; or empty
     * @param own the text of the scenario that it names {@code (own)}; or empty
     */
    public record NewStudy(String text, String draft, String own) {}

    /** A mark of a plot stands for the battles of its {@code data-row}, and of its {@code data-end} if it has one. */
    public record Plot(String title, String svg) {}

    /** @param table the figures, under a row of headings */
    public record Progress(StudyEntry entry, StudyView view, List<Plot> plots, List<Cells> table, String method) {}

    /** A page of the battles that were asked for, and how many there are. */
    public record Battles(int count, List<StudyView.Fought> page) {}

    public record Cells(List<String> cells) {}

    public record Opened(String game) {}
}
