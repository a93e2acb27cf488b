/** The plots of a study as SVG, drawn once for the page and the report. */
@NullMarked
package acies.app.lab.chart;

import org.jspecify.annotations.NullMarked;
