#include "workflows/evidence/report.h"

namespace stakeout::workflows {
namespace {

// Browsers differ on whether 'self' covers the neighbours of a page that is opened as a file.
constexpr const char* reportHead = R"(<!DOCTYPE html>
<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src 'self' file:; media-src 'self' file:; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --rule: #8884 }
body { font: 15px/1.5 Inter, system-ui, sans-serif; max-width: 960px; margin: 2rem auto; padding: 0 1rem }
h1 { margin-bottom: 0 } h2 { font-size: 1.15rem; margin: 0 0 .6rem } h1, h2, p, td { overflow-wrap: break-word }
section { border-top: 1px solid var(--rule); margin-top: 2rem; padding-top: 1rem; break-inside: avoid }
img, video { max-width: 100%; height: auto; border-radius: 4px; display: block } video { max-height: 560px }
figure { margin: 0 } figcaption, th { opacity: .7 } figcaption { font-size: 13px }
.row { display: flex; flex-wrap: wrap; gap: 6px 12px; margin-top: 12px; align-items: flex-start }
.facts { flex: 1 1 600px } .facts th { min-width: 5.5em } .facts td { overflow-wrap: anywhere }
table { border-collapse: collapse; font-size: 14px } th { font-weight: 400; text-align: left }
th, td { padding: 2px 16px 2px 0; vertical-align: top } meter { width: 80px } meter + span { margin-left: 6px }
.summary { width: 100% } .summary td { border-top: 1px solid var(--rule); padding-block: 6px }
.summary img { max-width: none } .probabilities td { white-space: nowrap }
</style>
)";

QString htmlLink(const QString& target, const QString& html) {
    return QStringLiteral("<a href=\"%1\">%2</a>").arg(target.toHtmlEscaped(), html);
}

QString pictureHtml(const ReportSection& section) {
    QString html;
    const bool hasStills = !section.stills.empty();
    if (!section.clip.isEmpty()) {
        html = QStringLiteral("<video controls preload=none src=\"%1\"%2></video>\n")
                   .arg(section.clip, hasStills ? " poster=\"" + section.stills.front().file + '"' : QString());
    } else if (hasStills) {
        html = htmlImage(section.stills.front(), {960, 560});
    }
    html += "<div class=row>";
    for (std::size_t i = section.clip.isEmpty() ? 1 : 0; i < section.stills.size(); ++i) {
        const Still& still = section.stills[i];
        html += "<figure>" + htmlLink(still.file, htmlImage(still, {300, 176})) +
                htmlElement("figcaption", still.caption) + "</figure>";
    }
    return html + "</div>";
}

QString sectionHtml(const ReportSection& section) {
    QString html = QStringLiteral("<section id=n%1>").arg(section.number) + htmlElement("h2", section.heading) +
                   (section.note.isEmpty() ? QString() : htmlElement("p", section.note)) + pictureHtml(section) +
                   "<div class=row>" + htmlFacts(section.facts, true) + "<table class=probabilities>";
    for (const auto& [title, probability] : section.probabilities) {
        html +=
            "<tr>" + htmlElement("th", title) +
            QStringLiteral("<td><meter value=\"%1\"></meter><span>%1</span></td></tr>\n").arg(probability, 0, 'f', 3);
    }
    return html + "</table></div></section>\n";
}

} // namespace

QString htmlElement(const QString& tag, const QString& text) {
    return QStringLiteral("<%1>%2</%3>\n")
        .arg(tag, text.toHtmlEscaped().replace(u'\n', "<br>"), tag.section(u' ', 0, 0));
}

QString htmlImage(const Still& still, QSize bounds) {
    const QSize size = still.size.scaled(bounds.boundedTo(still.size), Qt::KeepAspectRatio);
    return QStringLiteral("<img alt=\"%1\" src=\"%2\" width=%3 height=%4>")
        .arg(still.caption.toHtmlEscaped(), still.file, QString::number(size.width()), QString::number(size.height()));
}

QString htmlFacts(const std::vector<ReportFact>& facts, bool withLinks) {
    QString html = "<table class=facts>";
    for (const auto& [heading, text, file] : facts) {
        QStringList lines{text.toHtmlEscaped().replace(u'\n', "<br>"),
                          withLinks && !file.isEmpty() ? htmlLink(file, file.toHtmlEscaped()) : file.toHtmlEscaped()};
        lines.removeAll(QString());
        html += "<tr>" + htmlElement("th align=left", heading) + "<td>" + lines.join(u"<br>") + "</td></tr>\n";
    }
    return html + "</table>";
}

QString htmlSummary(const Report& report, bool withLinks) {
    QString html = htmlElement("h2", Text::tr("In order of time")) +
                   "<table class=summary width=\"100%\" cellspacing=0><thead><tr><th></th><th></th>";
    for (const QString& column : report.summaryColumns) {
        html += htmlElement("th align=left", column);
    }
    html += "</tr></thead>";
    for (const std::size_t position : report.byTime) {
        const ReportSection& section = report.sections[position];
        const QString number = QString::number(section.number);
        // A close-up shows more at this size.
        const QString picture =
            section.stills.empty() ? QString() : htmlImage(section.stills[section.stills.size() / 2], {88, 72});
        html += "<tr>";
        for (const QString& cell : {number, picture}) {
            html += "<td class=line>" + (withLinks && !cell.isEmpty() ? htmlLink("#n" + number, cell) : cell) + "</td>";
        }
        for (const QString& cell : section.summary) {
            html += htmlElement("td class=line", cell);
        }
        html += "</tr>";
    }
    return html + "</table>";
}

void writeReportPage(const Report& report, const QDir& folder) {
    QString page = reportHead + htmlElement("title", report.title) + htmlElement("h1", report.title) +
                   htmlElement("p", report.introduction) + htmlFacts(report.facts, true) + "<section>" +
                   htmlSummary(report, true) + "</section>\n";
    for (const ReportSection& section : report.sections) {
        page += sectionHtml(section);
    }
    page += "<section>" + htmlElement("h2", Text::tr("Sources")) + htmlFacts(report.sources, true) +
            htmlElement("p", report.closing) + "</section>\n";
    writeEvidenceFile(folder.filePath("report.html"), page.toUtf8());
}

} // namespace stakeout::workflows
