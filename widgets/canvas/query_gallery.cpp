#include "widgets/canvas/query_gallery.h"

#include "language/reading.h"
#include "query/sentence.h"
#include "query/templates.h"
#include "widgets/canvas/graph_painter.h"
#include "widgets/canvas/inspector_page.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace stakeout::widgets {
namespace {

constexpr QSize galleryTile{296, 216};
constexpr int badgeRole = Qt::StatusTipRole;

class GalleryDelegate : public QStyledItemDelegate {
public:
    GalleryDelegate(const std::vector<QueryGallery::Entry>& entries, QObject* parent)
        : QStyledItemDelegate(parent), m_entries(entries) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return galleryTile;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QueryGallery::Entry& entry = m_entries[std::size_t(index.row())];
        const ThemeColours& theme = themeColours();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool isHighlighted = isSelected || option.state.testFlag(QStyle::State_MouseOver);
        const QRectF tile = QRectF(option.rect).adjusted(5.5, 5.5, -5.5, -5.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(isHighlighted ? theme.accent : theme.border, isSelected ? 2.5 : 1));
        painter->setBrush(theme.canvas);
        painter->drawRoundedRect(tile, 9, 9);
        paintPreview(*painter, GraphGeometry(entry.query), tile.adjusted(8, 8, -8, -66));
        paintCaption(*painter, entry, index.data(badgeRole).toString(),
                     QRectF(tile.left() + 12, tile.bottom() - 61, tile.width() - 24, 52));
        painter->restore();
    }

private:
    static void paintCaption(QPainter& painter, const QueryGallery::Entry& entry, const QString& badge,
                             const QRectF& area) {
        painter.setFont(CardMetrics::nameFont());
        painter.setPen(themeColours().text);
        const int room = int(area.width());
        painter.drawText(area, 0, painter.fontMetrics().elidedText(entry.query.name, Qt::ElideRight, room - 80));
        painter.setFont(CardMetrics::detailFont());
        painter.setPen(themeColours().accent);
        painter.drawText(area, Qt::AlignRight, badge);
        painter.setPen(themeColours().muted);
        const QString about =
            entry.query.description.isEmpty() ? query::sentenceOf(entry.query) : entry.query.description;
        painter.drawText(area.adjusted(0, 20, 0, 0), Qt::TextWordWrap,
                         painter.fontMetrics().elidedText(about, Qt::ElideRight, 2 * room - 50));
    }

    const std::vector<QueryGallery::Entry>& m_entries;
};

} // namespace

QueryGallery::QueryGallery(const std::vector<query::Query>& saved, QWidget* parent)
    : QDialog(parent), m_filter(new QLineEdit), m_list(new QListWidget) {
    setObjectName("queryGallery");
    setWindowTitle(tr("Templates and Saved Queries"));
    m_filter->setObjectName("galleryFilter");
    m_filter->setPlaceholderText(tr("Find by name or description"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    connect(m_filter, &QLineEdit::textChanged, this, &QueryGallery::applyFilter);
    new QShortcut(Qt::Key_Down, m_filter, m_list, qOverload<>(&QWidget::setFocus), Qt::WidgetShortcut);
    makeList();
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_filter);
    column->addWidget(m_list, 1);
    column->addLayout(makeFooter());
    resize(3 * galleryTile.width() + 44, 640);
    setSaved(saved);
}

void QueryGallery::makeList() {
    m_list->setObjectName("galleryList");
    m_list->setAccessibleName(windowTitle());
    m_list->setItemDelegate(new GalleryDelegate(m_entries, m_list));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->verticalScrollBar()->setSingleStep(24);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    connect(m_list, &QListWidget::currentRowChanged, this, &QueryGallery::showCurrent);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QueryGallery::choose);
}

QLayout* QueryGallery::makeFooter() {
    m_sentence = plainLabel({});
    m_sentence->setWordWrap(true);
    m_sentence->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);
    m_remove = new QPushButton(tr("Remove"));
    m_remove->setObjectName("galleryRemove");
    m_remove->setAutoDefault(false);
    connect(m_remove, &QPushButton::clicked, this, [this] { emit removeRequested(QString(current()->query.name)); });
    auto* cancel = new QPushButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    m_use = new QPushButton(tr("Use query"));
    m_use->setDefault(true);
    connect(m_use, &QPushButton::clicked, this, &QueryGallery::choose);
    auto* row = new QHBoxLayout;
    row->addWidget(m_sentence, 1);
    for (QPushButton* button : {m_remove, cancel, m_use}) {
        row->addWidget(button);
    }
    return row;
}

void QueryGallery::setSaved(const std::vector<query::Query>& saved) {
    m_list->clear();
    m_entries.clear();
    for (const query::Query& query : saved) {
        m_entries.push_back({query, true});
    }
    for (const QString& name : query::templateNames()) {
        m_entries.push_back({query::templateNamed(name)});
    }
    for (const Entry& entry : m_entries) {
        auto* item = new QListWidgetItem(entry.query.name, m_list);
        item->setData(Qt::AccessibleDescriptionRole, entry.query.description);
    }
    showBadges();
    applyFilter();
}

void QueryGallery::setNewReturns(const std::map<QString, int>& counts) {
    m_newReturns = counts;
    showBadges();
}

void QueryGallery::showBadges() {
    for (int row = 0; row < m_list->count() && m_entries[std::size_t(row)].isSaved; ++row) {
        const auto count = m_newReturns.find(m_entries[std::size_t(row)].query.name);
        m_list->item(row)->setData(badgeRole,
                                   count == m_newReturns.end() ? tr("saved") : tr("%1 new").arg(count->second));
    }
}

const QueryGallery::Entry* QueryGallery::current() const {
    return m_list->currentRow() < 0 ? nullptr : &m_entries[std::size_t(m_list->currentRow())];
}

void QueryGallery::applyFilter() {
    const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
    std::vector<QStringList> meanings;
    for (const QString& word : words) {
        meanings.push_back(language::plainWordsFor(word) << word);
    }
    int best = -1;
    int bestRank = 0;
    for (int row = 0; row < m_list->count(); ++row) {
        const query::Query& query = m_entries[std::size_t(row)].query;
        const auto hasWords = [&](const QString& text) {
            return std::ranges::all_of(words,
                                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        };
        const QString all = query.name + ' ' + query.description;
        const bool hasMeanings = std::ranges::all_of(meanings, [&](const QStringList& choices) {
            return std::ranges::any_of(choices,
                                       [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
        });
        const int rank =
            int(hasMeanings) + int(hasWords(all)) + int(hasWords(query.name)) + int(query.name == words.join('-'));
        m_list->setRowHidden(row, rank == 0);
        if (rank > bestRank) {
            best = row;
            bestRank = rank;
        }
    }
    m_list->setCurrentRow(best);
    showCurrent();
}

void QueryGallery::showCurrent() {
    const Entry* entry = current();
    m_sentence->setText(entry ? query::sentenceOf(entry->query) : tr("Nothing matches."));
    m_use->setEnabled(entry != nullptr);
    m_remove->setVisible(entry && entry->isSaved);
}

void QueryGallery::choose() {
    if (const Entry* entry = current()) {
        const query::Query query = entry->query;
        accept();
        emit chosen(query);
    }
}

} // namespace stakeout::widgets
