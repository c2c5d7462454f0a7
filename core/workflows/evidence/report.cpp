#include "workflows/evidence/exhibit.h"

#include "query/sentence.h"
#include "query/wording.h"

#include <QBuffer>

namespace stakeout::workflows {
namespace {

// With more, the page is too large to open or to send.
constexpr std::size_t maxIllustratedReturns = 200;
constexpr std::size_t leastCloseUps = 3;

constexpr const char* reportHead = R"(<!DOCTYPE html>
<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --rule: #8884 }
body { font: 15px/1.5 Inter, system-ui, sans-serif; max-width: 960px; margin: 2rem auto; padding: 0 1rem }
h1 { margin-bottom: 0 } h2 { font-size: 1.15rem; margin: 0 0 .6rem }
section { border-top: 1px solid var(--rule); margin-top: 2rem; padding-top: 1rem; break-inside: avoid }
img { max-width: 100%; border-radius: 4px; display: block } figure { margin: 0 } figcaption, th { opacity: .7 }
.row { display: flex; flex-wrap: wrap; gap: 6px 12px; margin-top: 12px; align-items: flex-start }
.row figure { width: 312px } .row table { flex: 1 1 300px }
table { border-collapse: collapse; font-size: 14px } th { font-weight: 400; text-align: left }
th, td { padding: 2px 16px 2px 0; vertical-align: top } td { overflow-wrap: anywhere; white-space: pre-line }
meter { width: 80px }
</style>
)";

QString htmlElement(const char* tag, const QString& text) {
    return QStringLiteral("<%1>%2</%1>\n").arg(QLatin1String(tag), text.toHtmlEscaped());
}

QString htmlRow(const QString& heading, const QString& text) {
    return "<tr>" + htmlElement("th", heading) + htmlElement("td", text) + "</tr>";
}

QString htmlLinkRow(const QString& heading, const QString& file) {
    return "<tr>" + htmlElement("th", heading) +
           QStringLiteral("<td><a href=\"%1\">%1</a></td></tr>\n").arg(file.toHtmlEscaped());
}

QString htmlImage(const QImage& image, const QString& description) {
    QBuffer jpeg;
    image.save(&jpeg, "JPEG", 85);
    return QStringLiteral("<img alt=\"%1\" src=\"data:image/jpeg;base64,%2\">")
        .arg(description.toHtmlEscaped(), QString::fromLatin1(jpeg.data().toBase64()));
}

QString verdictTitle(feedback::Verdict verdict) {
    return QStringList{Text::tr("Unmarked"), Text::tr("Relevant"), Text::tr("Irrelevant"),
                       Text::tr("Disputed")}[int(verdict)];
}

QString stillsHtml(const Exhibit& exhibit, const media::TrackLoader& loadTracks, const Progress& progress) {
    const media::RecordingTimeline& recording = *exhibit.recording;
    const Return& found = exhibit.highlight.found;
    media::FrameRenderer renderer(exhibit.recording, loadTracks);
    const QImage whole = annotatedImage(renderer, renderer.representativeFrame(found), exhibit.highlight,
                                        QRectF({0, 0}, recording.size()), 960, progress);
    QString html = htmlImage(whole, Text::tr("The whole picture")) + "<div class=row>";
    std::map<Frame, QStringList> instants;
    for (const NodeMatch& node : found.nodes) {
        instants[recording.find(node.video, node.frame).value_or(exhibit.span.first)] << node.name;
    }
    for (const auto& [frame, name] :
         {std::pair(exhibit.span.first, Text::tr("Start")), {exhibit.span.last, Text::tr("End")}}) {
        if (instants.size() < leastCloseUps) {
            instants.try_emplace(frame, QStringList{name});
        }
    }
    for (const auto& [frame, names] : instants) {
        const QRectF action = renderer.closeUp(frame, found, {4, 3});
        html +=
            "<figure>" +
            htmlImage(annotatedImage(renderer, frame, exhibit.highlight, action, 400, progress), query::listed(names)) +
            htmlElement("figcaption", query::listed(names)) + "</figure>";
    }
    return html + "</div>";
}

QString factsHtml(const Exhibit& exhibit) {
    const media::RecordingTimeline& recording = *exhibit.recording;
    QString html = "<table>" + htmlRow(Text::tr("From"), recording.timeText(exhibit.span.first)) +
                   htmlRow(Text::tr("To"), recording.timeText(exhibit.span.last));
    for (const Volume& part : recording.volumesOf(exhibit.span, {})) {
        html += htmlRow(Text::tr("Video"), Text::tr("%1, frames %2 to %3")
                                               .arg(part.video, QString::number(part.span.first.value),
                                                    QString::number(part.span.last.value)));
    }
    html += htmlRow(Text::tr("Verdict"), verdictTitle(exhibit.verdict));
    for (const Mark& mark : exhibit.marks) {
        html += htmlRow(mark.author,
                        verdictTitle(mark.relevant ? feedback::Verdict::Relevant : feedback::Verdict::Irrelevant) +
                            u'\n' + mark.note);
    }
    for (const Correction& correction : exhibit.corrections) {
        html += htmlRow(Text::tr("Corrected by hand"), accountOf(correction));
    }
    for (const OriginalClip& clip : exhibit.originals) {
        html += htmlLinkRow(Text::tr("Original"), clip.file);
    }
    if (!exhibit.annotated.isEmpty()) {
        html += htmlLinkRow(Text::tr("With boxes"), exhibit.annotated);
    }
    return html + "</table>";
}

QString factorsHtml(const query::Query& query, const Return& found) {
    const auto row = [](const QString& title, double probability) {
        return "<tr>" + htmlElement("th", title) +
               QStringLiteral("<td><meter value=\"%1\"></meter> %1</td></tr>\n").arg(probability, 0, 'f', 3);
    };
    QString html = "<table>" + row(Text::tr("Score"), found.score);
    for (const Factor& factor : found.factors) {
        html += row(query::titleOf(query, factor), factor.probability);
    }
    return html + "</table>";
}

QString sourcesHtml(const EvidencePackage& package) {
    QString html = "<section>" + htmlElement("h2", Text::tr("Sources")) + "<table>";
    for (const auto& [name, source] : package.sources) {
        html += htmlRow(name, source.sha256.isEmpty() ? Text::tr("Tracks only")
                                                      : "SHA-256 " + QString::fromLatin1(source.sha256.toHex()));
    }
    return html + "</table>" +
           htmlElement("p", Text::tr("Boxes and scores were worked out by software, and can be wrong. To check that "
                                     "the files are unchanged, run “sha256sum -c SHA256SUMS” in this folder.")) +
           "</section>\n";
}

} // namespace

void writeReport(const EvidencePackage& package, const media::TrackLoader& loadTracks, const QString& path,
                 const Progress& progress) {
    const QString title =
        package.query.name.isEmpty() ? Text::tr("Evidence") : Text::tr("Evidence: %1").arg(package.query.name);
    QByteArray page = reportHead;
    page += QString(htmlElement("title", title) + htmlElement("h1", title) +
                    htmlElement("p", query::sentenceOf(package.query)) + "<table>" +
                    htmlRow(Text::tr("Archive"), package.archiveName) +
                    htmlRow(Text::tr("Returns"), QString::number(package.exhibits.size())) +
                    htmlRow(Text::tr("Exported by"), package.author) +
                    htmlRow(Text::tr("Exported at"), package.made.toString(u"yyyy-MM-dd HH:mm:ss 'UTC'")) + "</table>")
                .toUtf8();
    const std::size_t illustrated = std::min(package.exhibits.size(), maxIllustratedReturns);
    if (illustrated < package.exhibits.size()) {
        page += htmlElement("p", Text::tr("Only the first %1 returns have stills.").arg(illustrated)).toUtf8();
    }
    for (std::size_t i = 0; i < package.exhibits.size(); ++i) {
        progress.step(std::min(1.0, double(i) / double(illustrated)), {});
        const Exhibit& exhibit = package.exhibits[i];
        const QString heading =
            QStringLiteral("%1. %2").arg(QString::number(exhibit.rank), exhibit.recording->camera().name);
        page += QString("<section>" + htmlElement("h2", heading) +
                        (i < illustrated ? stillsHtml(exhibit, loadTracks, progress) : QString()) + "<div class=row>" +
                        factsHtml(exhibit) + factorsHtml(package.query, exhibit.highlight.found) + "</div></section>\n")
                    .toUtf8();
    }
    writeEvidenceFile(path, page + sourcesHtml(package).toUtf8());
}

} // namespace stakeout::workflows
