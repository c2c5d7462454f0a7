#include "workflows/evidence/report.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

namespace stakeout::workflows {
namespace {

constexpr const char* pdfStyle = "h1 { font-size: 22px } h2 { font-size: 15px } th { font-weight: 400; color: #555 }"
                                 "th, td { padding: 2px 10px 2px 0; vertical-align: top }"
                                 "table { margin-top: 10px }"
                                 "td.line { border-top: 1px solid #ccc; padding-top: 4px }";

/// Lays blocks of HTML down A4 pages. A block starts a new page unless all of it fits on the present one.
class PdfPages {
public:
    PdfPages(QIODevice& device, const QString& title, const QDir& folder)
        : m_writer(&device), m_title(title), m_folder(folder) {
        m_writer.setTitle(title);
        m_writer.setCreator("stakeout " + QCoreApplication::applicationVersion());
        m_writer.setResolution(96);
        m_writer.setPageLayout(
            {QPageSize(QPageSize::A4), QPageLayout::Portrait, {18, 16, 18, 12}, QPageLayout::Millimeter});
        m_font.setPixelSize(11);
        m_painter.begin(&m_writer);
        paintFooter();
    }

    int width() const { return m_writer.width(); }

    void add(const QString& html) {
        QTextDocument block;
        block.setDefaultFont(m_font);
        block.setDefaultStyleSheet(pdfStyle);
        block.setDocumentMargin(0);
        block.setUseDesignMetrics(true);
        block.setResourceProvider([this](const QUrl& file) { return QImage(m_folder.filePath(file.path())); });
        block.setHtml(html);
        block.setTextWidth(width());
        const double height = block.size().height();
        if (m_used > 0 && m_used + height > bodyHeight()) {
            turnPage();
        }
        block.setPageSize({double(width()), bodyHeight()});
        for (int page = 0; page < block.pageCount(); ++page) {
            if (page > 0) {
                turnPage();
            }
            paint(block, page);
        }
        m_used += block.pageCount() > 1 ? bodyHeight() : height + blockGap;
    }

private:
    static constexpr double footerHeight = 28;
    static constexpr double blockGap = 24;

    double bodyHeight() const { return m_writer.height() - footerHeight; }

    void paint(const QTextDocument& block, int page) {
        QAbstractTextDocumentLayout::PaintContext context;
        // The window's palette may be a dark one.
        context.palette.setColor(QPalette::Text, Qt::black);
        context.clip = {0, page * bodyHeight(), double(width()), bodyHeight()};
        m_painter.save();
        m_painter.translate(0, m_used - context.clip.top());
        m_painter.setClipRect(context.clip);
        block.documentLayout()->draw(&m_painter, context);
        m_painter.restore();
    }

    void turnPage() {
        m_writer.newPage();
        m_used = 0;
        ++m_page;
        paintFooter();
    }

    void paintFooter() {
        const QRectF line(0, bodyHeight(), width(), footerHeight);
        m_painter.setFont(m_font);
        m_painter.setPen(Qt::darkGray);
        m_painter.drawText(line, Qt::AlignBottom | Qt::TextSingleLine,
                           m_painter.fontMetrics().elidedText(m_title, Qt::ElideRight, width() - 60));
        m_painter.drawText(line, Qt::AlignBottom | Qt::AlignRight, QString::number(m_page));
    }

    QPdfWriter m_writer;
    QString m_title;
    QDir m_folder;
    QFont m_font;
    QPainter m_painter;
    int m_page = 1;
    double m_used = 0;
};

QString pdfSection(const ReportSection& section, int width) {
    constexpr std::size_t closeUpsInRow = 3;
    QString html =
        htmlElement("h2", section.heading) + (section.note.isEmpty() ? QString() : htmlElement("p", section.note));
    if (!section.stills.empty()) {
        html += "<p>" + htmlImage(section.stills.front(), {width, 340}) + "</p>";
    }
    for (std::size_t first = 1; first < section.stills.size(); first += closeUpsInRow) {
        html += "<table><tr>";
        for (std::size_t i = first; i < std::min(first + closeUpsInRow, section.stills.size()); ++i) {
            html += "<td>" + htmlImage(section.stills[i], {width / int(closeUpsInRow) - 14, 180}) + "<br>" +
                    htmlElement("span", section.stills[i].caption) + "</td>";
        }
        html += "</tr></table>";
    }
    std::vector<ReportFact> facts = section.facts;
    for (const auto& [title, probability] : section.probabilities) {
        facts.push_back({title, QString::number(probability, 'f', 3)});
    }
    return html + htmlFacts(facts, false);
}

} // namespace

void writeReportPdf(const Report& report, const QDir& folder, const Progress& progress) {
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    {
        PdfPages pages(pdf, report.title, folder);
        pages.add(htmlElement("h1", report.title) + htmlElement("p", report.introduction) +
                  htmlFacts(report.facts, false) + htmlSummary(report, false));
        for (double done = 0; const ReportSection& section : report.sections) {
            progress.step(done++ / double(report.sections.size()), {});
            pages.add(pdfSection(section, pages.width()));
        }
        pages.add(htmlElement("h2", Text::tr("Sources")) + htmlFacts(report.sources, false) +
                  htmlElement("p", report.closing));
    }
    writeEvidenceFile(folder.filePath("report.pdf"), pdf.data());
}

} // namespace stakeout::workflows
