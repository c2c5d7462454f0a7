#include "ui/returns/details_pane.h"

#include "archive/archive.h"
#include "query/editing.h"
#include "query/graph.h"
#include "query/sentence.h"
#include "query/templates.h"
#include "query/wording.h"
#include "ui/common/controls.h"
#include "ui/common/painting.h"
#include "ui/returns/returns_model.h"
#include "ui/session/inventory.h"
#include "widgets/style/colours.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"
#include "workflows/corrections.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeView>

#include <set>

namespace stakeout::ui {
namespace {

enum FactorColumn : std::uint8_t { NodesColumn, TermColumn, ProbabilityColumn };

/// Adds the nodes' colours and a bar for the probability.
class FactorDelegate : public QStyledItemDelegate {
public:
    explicit FactorDelegate(RecordModel<FactorRow>* factors) : QStyledItemDelegate(factors), m_factors(*factors) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& cell) const override {
        if (cell.column() == TermColumn) {
            const int room = static_cast<const QTreeView*>(option.widget)->columnWidth(TermColumn) - 8;
            return {0,
                    option.fontMetrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, cell.data().toString()).height() +
                        6};
        }
        const int widest = option.widget->width() * 2 / 5;
        return {std::min(QStyledItemDelegate::sizeHint(option, cell).width() + dotsWidth + 4, widest),
                option.fontMetrics.height() + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& cell) const override {
        const FactorRow& factor = *m_factors.recordAt(cell);
        QStyleOptionViewItem text = option;
        painter->save();
        if (cell.column() == NodesColumn) {
            paintDots(*painter, option.rect, factor.colours);
            text.rect.setLeft(option.rect.left() + dotsWidth);
        } else if (cell.column() == ProbabilityColumn) {
            paintBar(*painter, option.rect, factor);
            text.rect.setLeft(option.rect.right() - numberWidth);
        }
        painter->restore();
        QStyledItemDelegate::paint(painter, text, cell);
    }

private:
    static constexpr int dotsWidth = 28;
    static constexpr int numberWidth = 46;

    static void paintDots(QPainter& painter, const QRectF& area, const QList<QColor>& colours) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (int i = 0; i < colours.size(); ++i) {
            painter.setBrush(colours[i]);
            painter.drawEllipse(QPointF(area.left() + 14 + 9 * i, area.center().y()), 4, 4);
        }
    }

    static void paintBar(QPainter& painter, const QRectF& area, const FactorRow& factor) {
        const QColor colour = factor.isWeakest ? widgets::themeColours().warning : widgets::themeColours().accent;
        if (factor.isWeakest) {
            widgets::paintIcon(painter, "warning", QRectF(area.left(), area.center().y() - 7, 14, 14), colour);
        }
        paintShareBar(painter, area.adjusted(20, 0, -numberWidth - 4, 0), factor.probability, colour);
    }

    const RecordModel<FactorRow>& m_factors;
};

QString scoreText(const Return& found, bool isRefined) {
    if (!isRefined) {
        return DetailsPane::tr("Score %1").arg(probabilityText(found.score));
    }
    double product = 1;
    for (const Factor& factor : found.factors) {
        product *= factor.probability;
    }
    return DetailsPane::tr("Graph %1, refined to %2").arg(probabilityText(product), probabilityText(found.score));
}

QString questionOf(query::Query asked) {
    asked.scope = {};
    // A template's description stays with its graph through every edit, and may no longer be true of it.
    const std::optional<query::Query> original = query::findTemplate(asked.name);
    return original && query::searchAlike(*original, asked) ? original->description : query::sentenceOf(asked);
}

RecordModel<FactorRow>* factorModel(QObject* parent) {
    return new RecordModel<FactorRow>(
        {{DetailsPane::tr("Nodes"), &FactorRow::nodes},
         {DetailsPane::tr("Condition"), &FactorRow::term},
         {DetailsPane::tr("Probability"), [](const FactorRow& row) { return probabilityText(row.probability); }}},
        parent);
}

/// Several nodes may be one object. The first speaks for it.
std::vector<std::pair<QString, Handover>> handoversByNode(const archive::Archive& archive,
                                                          const std::vector<NodeMatch>& nodes) {
    std::vector<std::pair<QString, Handover>> handovers;
    std::set<TrackletId> seen;
    for (const NodeMatch& node : nodes) {
        for (const TrackletId id : node.tracklets) {
            for (const Handover& handover : seen.insert(id).second ? archive.handovers(id) : std::vector<Handover>()) {
                handovers.emplace_back(node.name, handover);
            }
        }
    }
    return handovers;
}

} // namespace

DetailsPane::DetailsPane(const ReturnsModel& returns, QWidget* parent)
    : QWidget(parent), m_returns(returns), m_factors(factorModel(this)), m_title(textLabel({}, "heading")),
      m_score(textLabel({}, "muted")), m_question(wrappedLabel({}, "question")), m_remarks(wrappedLabel()),
      m_table(tableView("factors", tr("The probability of every node and edge"), m_factors)) {
    m_question->setObjectName("question");
    m_remarks->setObjectName("remarks");
    m_remarks->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_table->setItemDelegate(new FactorDelegate(m_factors));
    m_table->setHeaderHidden(true);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setMinimumHeight(40);
    m_table->setUniformRowHeights(false);
    m_table->setWordWrap(true);
    connect(m_table->header(), &QHeaderView::sectionResized, m_table, &QTreeView::doItemsLayout, Qt::QueuedConnection);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(NodesColumn, QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(TermColumn, QHeaderView::Stretch);
    m_table->setColumnWidth(ProbabilityColumn, 116);
    m_table->setStyleSheet({});
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(column(
        {column({row({m_title, Spring(), m_score}), m_question, m_remarks}, paneMargins, 4), horizontalRule(), m_table},
        {}, 0));
    connect(&returns, &ReturnsModel::currentChanged, this, &DetailsPane::showCurrent);
    connect(&returns, &ReturnsModel::verdictsChanged, this, [this] {
        if (!m_showsMiss) {
            showCurrent();
        }
    });
    showCurrent();
}

void DetailsPane::showMiss(const query::Query& query, const search::MissExplanation& miss, int position) {
    const std::optional<Return>& best = miss.best;
    m_showsMiss = true;
    m_title->setText(tr("Why was this missed?"));
    m_score->setText(best ? scoreText(*best, false) : QString());
    showFactors(query, best ? best->factors : std::vector<Factor>());
    if (!miss.undetected.isEmpty()) {
        QStringList sentences;
        std::ranges::transform(miss.undetected, std::back_inserter(sentences), query::undetectedSentence);
        setRemarks(sentences << tr("The graph cannot match at that moment without one."));
        return;
    }
    if (!best || best->factors.empty()) {
        setRemarks({tr("Too few of the things that the graph asks for were detected at that moment.")});
        return;
    }
    const Factor& weakest = *std::ranges::min_element(best->factors, {}, &Factor::probability);
    setRemarks(
        {position == ReturnsModel::none ? tr("This is the best match at that moment.")
                                        : tr("It was not missed: it is return %1.").arg(position + 1),
         tr("Its weakest factor is “%1”, at %2.").arg(titleOf(query, weakest), probabilityText(weakest.probability))});
}

void DetailsPane::showCurrent() {
    m_showsMiss = false;
    const Listing& listing = *m_returns.listing();
    const Return* found = m_returns.current() == ReturnsModel::none ? nullptr : &listing.returns[m_returns.current()];
    const bool isBlind = listing.kind == Listing::Kind::Blind;
    m_title->setText(listing.isRanked() ? tr("Why this score")
                     : isBlind          ? tr("Does the clip show this?")
                                        : tr("This moment"));
    m_question->setText(isBlind ? questionOf(listing.query) : QString());
    m_question->setVisible(isBlind);
    m_score->setText(found && listing.isRanked() ? scoreText(*found, listing.refinement.has_value()) : QString());
    showFactors(listing.query, found ? found->factors : std::vector<Factor>());
    readBackground(found && !isBlind ? *found : Return());
    setRemarks(found ? remarksOnCurrent() : QStringList());
}

void DetailsPane::readBackground(const Return& found) {
    const Video* video = m_returns.inventory().video(found.volume.video);
    if (std::exchange(m_subject, {found, video ? video->revision : 0}) == m_subject) {
        return;
    }
    m_handovers.clear();
    m_corrections.clear();
    m_reading.abandon();
    if (found.nodes.empty()) {
        return;
    }
    m_reading.start(
        [found, path = m_returns.inventory().path](const Progress&) {
            const archive::Archive archive(path, archive::Archive::Mode::ReadOnly);
            return std::pair(handoversByNode(archive, found.nodes), workflows::correctionsBehind(archive, found));
        },
        [this](auto background) {
            m_handovers = std::move(background.first);
            std::ranges::transform(background.second, std::back_inserter(m_corrections), workflows::accountOf);
            if ((!m_handovers.empty() || !m_corrections.isEmpty()) && !m_showsMiss) {
                showCurrent();
            }
        });
}

void DetailsPane::showFactors(const query::Query& query, const std::vector<Factor>& factors) {
    // A factor above this holds no return back, even if it is the least.
    constexpr double strong = 0.75;
    media::NodeColours colours = widgets::nodeColours(query);
    std::vector<FactorRow> rows;
    for (const Factor& factor : factors) {
        FactorRow& row = rows.emplace_back(
            FactorRow{.term = query::conditionTitle(query, factor), .probability = factor.probability});
        QStringList names;
        for (const NodeId id : {factor.node, factor.other}) {
            if (const query::Node* node = query::findNode(query, id)) {
                names << node->name;
                row.colours << colours[id];
            }
        }
        row.nodes = names.join(QStringLiteral(" – "));
    }
    if (const auto least = std::ranges::min_element(rows, {}, &FactorRow::probability); least != rows.end()) {
        least->isWeakest = least->probability < strong;
    }
    m_factors->setRecords(std::move(rows));
}

void DetailsPane::setRemarks(const QStringList& lines) {
    m_remarks->setText(lines.join('\n'));
    m_remarks->setHidden(lines.isEmpty());
}

QStringList DetailsPane::remarksOnCurrent() const {
    constexpr int longestNote = 240;
    const Listing& listing = *m_returns.listing();
    QStringList lines;
    if (const feedback::Cause* cause = listing.causeOf(m_returns.current()); cause && !cause->track.isEmpty()) {
        const query::Node* node = query::findNode(listing.query, cause->node);
        lines << tr("Taken as the cause: track %1 (%2), %3")
                     .arg(cause->track, node ? node->name : tr("a bystander"),
                          m_returns.inventory().timeOf(cause->video, cause->frame));
    }
    for (const auto& [node, handover] : m_handovers) {
        lines << node + ": " + handover.text(m_returns.inventory().timeOf(handover.video, handover.frame));
    }
    lines << m_corrections;
    for (const Mark& mark : m_returns.marksAt(m_returns.current())) {
        const QDateTime when = QDateTime::fromMSecsSinceEpoch(mark.time.time_since_epoch().count());
        lines << dotted({titleOf(mark.relevant ? feedback::Verdict::Relevant : feedback::Verdict::Irrelevant),
                         mark.author, when.toString("yyyy-MM-dd HH:mm"),
                         mark.note.size() > longestNote ? mark.note.left(longestNote) + u'…' : mark.note});
    }
    if (listing.kind == Listing::Kind::Blind && lines.isEmpty()) {
        lines << tr("Scores and methods are hidden while you judge.");
    }
    return lines;
}

} // namespace stakeout::ui
