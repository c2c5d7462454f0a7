#include "widgets/canvas/edge_inspector.h"

#include "query/graph.h"
#include "scene/error.h"
#include "scene/tracklet.h"
#include "widgets/canvas/chip_group.h"
#include "widgets/canvas/query_document.h"
#include "widgets/style/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace stakeout::widgets {
namespace {

Choice choiceOf(query::Relation relation) {
    const vocabulary::RelationSpec& spec = vocabulary::specOf(relation);
    return {spec.name, query::titleOf(relation), spec.icon, Text::tr(spec.meaning)};
}

std::vector<query::Relation> allSpatialRelations() {
    std::vector<query::Relation> relations;
    for (const vocabulary::RelationSpec& spec : vocabulary::relationTable()) {
        if (spec.isSpatial()) {
            relations.push_back(spec.relation);
        }
    }
    return relations;
}

} // namespace

EdgeInspector::EdgeInspector(QueryDocument& document) : m_document(document), m_page(new InspectorPage) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeHeader());
    column->addWidget(m_page);
    m_page->addRow(tr("Place"), {makeChips(allSpatialRelations())});
    m_identity = makeChips({query::Relation::SameEntity});
    m_page->addRow(tr("Identity"), {m_identity});
    addTimeRows();
    setFocusProxy(m_chips.front()->findChild<QToolButton*>());
}

QLayout* EdgeInspector::makeHeader() {
    m_title = plainLabel({}, "heading");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* reverse = new QToolButton;
    reverse->setObjectName("reverseEdge");
    reverse->setIcon(themedIcon("swap"));
    reverse->setText(tr("Reverse"));
    reverse->setToolTip(tr("Swap the first node and the second"));
    reverse->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(reverse, &QToolButton::clicked, this,
            [this] { editEdge(tr("Reverse edge"), [](query::Edge& edge) { std::swap(edge.from, edge.to); }); });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(12, 8, 8, 0);
    row->addWidget(m_title, 1);
    row->addWidget(reverse);
    return row;
}

void EdgeInspector::addTimeRows() {
    ChipGroup* time =
        m_chips.emplace_back(new ChipGroup({{"same-instant", tr("same instant")}, choiceOf(query::Relation::Later)}));
    connect(time, &ChipGroup::switched, this, [this](const QString& key, bool on) {
        editEdge(tr("Change relations"),
                 [&](query::Edge& edge) { query::setRelation(edge, query::Relation::Later, on == (key == "later")); });
    });
    m_page->addRow(tr("Time"), {time});
    m_least = new SecondsField("windowLeast", tr("Least time between the nodes"));
    m_most = new SecondsField("windowMost", tr("Most time between the nodes"));
    connect(m_least, &SecondsField::edited, this, [this](Seconds least) {
        editEdge(
            tr("Change window"),
            [&](query::Edge& edge) { edge.later = {least, std::max(least, Seconds(m_most->value()))}; }, true);
    });
    connect(m_most, &SecondsField::edited, this, [this](Seconds most) {
        editEdge(
            tr("Change window"),
            [&](query::Edge& edge) { edge.later = {std::min(most, Seconds(m_least->value())), most}; }, true);
    });
    m_page->addRow(tr("Later by"), {m_least, plainLabel(tr("to"), ""), m_most});
    m_duration = new SecondsField("edgeDuration", tr("Least duration"));
    connect(m_duration, &SecondsField::edited, this, [this](Seconds duration) {
        editEdge(tr("Change duration"), [&](query::Edge& edge) { edge.forAtLeast = duration; }, true);
    });
    m_page->addRow(tr("Duration"), {plainLabel(tr("for at least"), ""), m_duration});
}

ChipGroup* EdgeInspector::makeChips(const std::vector<query::Relation>& relations) {
    std::vector<Choice> choices;
    choices.reserve(relations.size());
    for (const query::Relation relation : relations) {
        choices.push_back(choiceOf(relation));
    }
    ChipGroup* chips = m_chips.emplace_back(new ChipGroup(choices));
    connect(chips, &ChipGroup::switched, this, [this](const QString& key, bool on) {
        const query::Relation relation =
            std::ranges::find(vocabulary::relationTable(), key, &vocabulary::RelationSpec::name)->relation;
        editEdge(tr("Change relations"), [&](query::Edge& edge) { query::setRelation(edge, relation, on); });
    });
    return chips;
}

void EdgeInspector::showEdge(const query::Edge& edge) {
    const query::Node& from = *query::findNode(m_document.query(), edge.from);
    const query::Node& to = *query::findNode(m_document.query(), edge.to);
    m_title->setText(from.name + "  →  " + to.name);
    QStringList chosen = edge.later ? QStringList{} : QStringList{"same-instant"};
    for (const vocabulary::RelationSpec* spec : query::relationsOf(edge)) {
        chosen << spec->name;
    }
    for (ChipGroup* chips : m_chips) {
        chips->setChosen(chosen);
    }
    m_identity->setEnabled(edge.sameEntity || kindOf(from.className) == kindOf(to.className));
    m_least->setSeconds(edge.later.value_or(query::TimeWindow{}).least);
    m_most->setSeconds(edge.later.value_or(query::TimeWindow{}).most);
    m_duration->setSeconds(edge.forAtLeast);
    m_page->setRowVisible(m_least, edge.later.has_value());
    m_page->setRowVisible(m_duration, query::canLast(edge) || edge.forAtLeast.count() > 0);
}

void EdgeInspector::editEdge(const QString& title, const std::function<void(query::Edge&)>& change, bool merges) {
    if (const query::Edge* edge = m_document.soleEdge()) {
        m_document.edit(
            title, [&](query::Query& query) { change(*query::findEdge(query, edge->id)); },
            merges ? QueryDocument::Merging::WithPrevious : QueryDocument::Merging::Never);
    }
}

} // namespace stakeout::widgets
