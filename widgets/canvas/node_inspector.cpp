#include "widgets/canvas/node_inspector.h"

#include "query/graph.h"
#include "query/query_file.h"
#include "query/wording.h"
#include "scene/tracklet.h"
#include "widgets/canvas/chip_group.h"
#include "widgets/canvas/graph_painter.h"
#include "widgets/canvas/query_document.h"
#include "widgets/style/colours.h"
#include "widgets/style/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QTabWidget>

namespace stakeout::widgets {
namespace {

QStringList kindNames() {
    return {nameOf(Kind::Person), nameOf(Kind::Vehicle), nameOf(Kind::Object)};
}

Choice attributeChoice(const QString& attribute) {
    return {attribute, query::attributeTitle(attribute)};
}

Choice zoneChoice(const query::ZoneCondition& condition) {
    return {QString::number(int(condition.test)) + condition.zone, query::titleOf(condition)};
}

query::ZoneCondition zoneOfKey(const QString& key) {
    return {query::ZoneTest(key.front().digitValue()), key.mid(1)};
}

std::vector<Choice> zoneChoices(const std::vector<Zone>& zones) {
    std::vector<Choice> choices;
    for (const Zone& zone : zones) {
        for (const query::ZoneTest test : query::allZoneTests) {
            const Choice choice = zoneChoice({test, zone.name});
            if (zone.isLine() == (test >= query::ZoneTest::Crosses) && std::ranges::count(choices, choice) == 0) {
                choices.push_back(choice);
            }
        }
    }
    return choices;
}

std::vector<Choice> colourChoices(Kind kind) {
    std::vector<Choice> choices;
    for (const QString& part : kind == Kind::Person ? QStringList{" top", " bottom"} : QStringList{""}) {
        for (const QString& colour : query::colourNames()) {
            choices.push_back(attributeChoice(colour + part));
        }
    }
    return choices;
}

QPixmap badgePixmap(const QString& className, const QColor& colour, double ratio) {
    constexpr int side = 26;
    QPixmap pixmap(QSize(side, side) * ratio);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintClassBadge(painter, className, QRectF(1, 1, side - 2, side - 2), colour);
    return pixmap;
}

} // namespace

NodeInspector::NodeInspector(QueryDocument& document) : m_document(document) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeHeader());
    auto* tabs = new QTabWidget;
    tabs->setObjectName("nodeTabs");
    tabs->setAccessibleName(tr("Conditions on the node"));
    column->addWidget(tabs);
    tabs->addTab(makeActionPage(), tr("Action"));
    tabs->addTab(makeLooksPage(), tr("Labels and looks"));
    tabs->addTab(makePlacePage(), tr("Place"));
    setFocusProxy(m_name);
    setTerms({});
}

QLayout* NodeInspector::makeHeader() {
    m_badge = new QLabel;
    m_name = new QLineEdit;
    m_name->setObjectName("nodeName");
    m_name->setAccessibleName(tr("Name of the node"));
    m_name->setToolTip(m_name->accessibleName());
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        editNode(tr("Rename node"),
                 [&](query::Query& query, query::Node& node) { query::renameNode(query, node.id, m_name->text()); });
    });
    m_class = new QComboBox;
    m_class->setObjectName("nodeClass");
    m_class->setAccessibleName(tr("Class"));
    m_class->setToolTip(tr("The class: a broad one, or a narrower one from the archive"));
    m_class->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_class->setMinimumContentsLength(7);
    connect(m_class, &QComboBox::activated, this, [this] { applyClass(m_class->currentData().toString()); });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(10, 8, 10, 2);
    row->setSpacing(6);
    row->addWidget(m_badge);
    row->addWidget(m_name, 3);
    row->addWidget(m_class, 2);
    return row;
}

InspectorPage* NodeInspector::makeActionPage() {
    auto* page = new InspectorPage;
    page->addRow(tr("Presence"),
                 {makeAttributeChips({vocabulary::AttributeGroup::Presence, vocabulary::AttributeGroup::Company})});
    page->addRow(tr("Speed"), {makeAttributeChips({vocabulary::AttributeGroup::Speed})});
    page->addRow(tr("Turn"), {makeAttributeChips({vocabulary::AttributeGroup::Turn})});
    page->addRow(tr("Heading"), {makeAttributeChips({vocabulary::AttributeGroup::Heading})});
    m_duration = new SecondsField("nodeDuration", tr("Least duration"));
    m_duration->setToolTip(tr("How long the thing stays, and its lasting attributes, zones and absences hold"));
    connect(m_duration, &SecondsField::edited, this, [this](Seconds time) {
        editNode(tr("Change duration"), [&](query::Query&, query::Node& node) { node.forAtLeast = time; }, true);
    });
    page->addRow(tr("Duration"), {plainLabel(tr("for at least"), ""), m_duration});
    return page;
}

InspectorPage* NodeInspector::makeLooksPage() {
    m_looksPage = new InspectorPage;
    m_labels = new ChipGroup;
    QComboBox* labels = m_labels->addList(tr("Add a label"), ChipGroup::Typing::Allowed);
    labels->setObjectName("nodeLabels");
    labels->setToolTip(tr("A label that came with the tracks. Type a|b to ask for either."));
    connectAttributes(m_labels);
    m_looksPage->addRow(tr("Labels"), {m_labels});
    m_colours = new ChipGroup;
    m_colours->addList(tr("Add a colour"))->setObjectName("nodeColours");
    connectAttributes(m_colours);
    m_looksPage->addRow(tr("Colour"), {m_colours});
    m_looksPage->addRow(tr("Size"), {makeAttributeChips({vocabulary::AttributeGroup::Size})});
    m_look = new ChipGroup({{"look", tr("like the example"), "close", tr("Click to remove")}});
    connect(m_look, &ChipGroup::switched, this,
            [this] { editNode(tr("Change look"), [](query::Query&, query::Node& node) { node.looksLike.clear(); }); });
    m_looksPage->addRow(tr("Looks"), {m_look});
    m_identity = new ChipGroup;
    connect(m_identity, &ChipGroup::switched, this, [this] {
        editNode(tr("Change identity"), [](query::Query&, query::Node& node) { node.identity.reset(); });
    });
    m_looksPage->addRow(tr("Identity"), {m_identity});
    m_noIdentity = plainLabel(tr("To ask for one person or vehicle, follow it and choose “Use in query”."));
    m_noIdentity->setWordWrap(true);
    m_looksPage->addRow(tr("Identity"), {m_noIdentity});
    return m_looksPage;
}

InspectorPage* NodeInspector::makePlacePage() {
    m_placePage = new InspectorPage;
    m_zones = new ChipGroup;
    m_zones->addList(tr("Add a zone or line"))->setObjectName("nodeZones");
    connect(m_zones, &ChipGroup::switched, this, [this](const QString& key, bool on) {
        editNode(tr("Change zones"), [&](query::Query&, query::Node& node) {
            std::erase(node.zones, zoneOfKey(key));
            if (on) {
                node.zones.push_back(zoneOfKey(key));
            }
        });
    });
    m_placePage->addRow(tr("Zones"), {m_zones});
    m_noZones = plainLabel(tr("None yet. Draw zones and lines on a camera's picture in the player."));
    m_noZones->setWordWrap(true);
    m_placePage->addRow(tr("Zones"), {m_noZones});
    m_without = new ChipGroup;
    m_without->setObjectName("nodeWithout");
    m_without->setTabAnchor(m_zones->findChild<QComboBox*>());
    connect(m_without, &ChipGroup::switched, this, [this](const QString& className, bool on) {
        editNode(tr("Change absence"), [&](query::Query&, query::Node& node) {
            node.without.removeAll(className);
            if (on) {
                node.without << className;
            }
        });
    });
    m_placePage->addRow(tr("Alone"), {m_without});
    return m_placePage;
}

ChipGroup* NodeInspector::makeAttributeChips(const std::vector<vocabulary::AttributeGroup>& groups) {
    std::vector<Choice> choices;
    for (const vocabulary::AttributeTerm& term : vocabulary::attributeTerms()) {
        if (std::ranges::count(groups, term.group) > 0) {
            choices.push_back({term.name, term.title(), {}, term.meaning()});
        }
    }
    connectAttributes(m_builtIn.emplace_back(new ChipGroup(choices)));
    return m_builtIn.back();
}

void NodeInspector::connectAttributes(ChipGroup* chips) {
    connect(chips, &ChipGroup::switched, this, [this](const QString& key, bool on) {
        editNode(tr("Change attributes"), [&](query::Query&, query::Node& node) {
            stakeout::query::setAttribute(node, query::canonicalAttribute(key), on);
        });
    });
}

void NodeInspector::setTerms(const ArchiveTerms& terms) {
    m_terms = terms;
    std::vector<Choice> labels;
    for (const QString& label : terms.labels) {
        if (query::colourOfLabel(label).isEmpty()) {
            labels.push_back(attributeChoice(label));
        }
    }
    m_labels->setListed(labels);
    m_zones->setListed(zoneChoices(terms.zones));
}

void NodeInspector::showNode(const query::Node& node) {
    m_badge->setPixmap(badgePixmap(node.className, nodeColours(m_document.query()).at(node.id), devicePixelRatioF()));
    m_name->setText(node.name);
    QStringList classes = kindNames() + m_terms.classes + QStringList{node.className};
    classes.removeDuplicates();
    std::ranges::stable_sort(classes, {}, kindOf);
    m_class->clear();
    for (const QString& name : classes) {
        m_class->addItem(themedIcon(glyphOf(name)), query::classTitle(name), name);
    }
    m_class->setCurrentIndex(int(classes.indexOf(node.className)));
    m_duration->setSeconds(node.forAtLeast);
    showAttributes(node);
    showPlace(node);
}

void NodeInspector::showAttributes(const query::Node& node) {
    for (ChipGroup* chips : m_builtIn) {
        chips->setChosen(node.attributes);
    }
    std::vector<Choice> colours;
    std::vector<Choice> labels;
    for (const QString& attribute : node.attributes) {
        if (!vocabulary::attributeNamed(attribute)) {
            (query::colourOfLabel(attribute).isEmpty() ? labels : colours).push_back(attributeChoice(attribute));
        }
    }
    m_labels->setPicked(labels);
    m_colours->setPicked(colours);
    m_colours->setListed(colourChoices(kindOf(node.className)));
    m_look->setChosen({"look"});
    m_looksPage->setRowVisible(m_look, !node.looksLike.empty());
    m_identity->setChoices(
        {{"identity", node.identity ? node.identity->name : tr("Identity"), "close", tr("Click to remove")}});
    m_identity->setChosen({"identity"});
    m_looksPage->setRowVisible(m_identity, node.identity.has_value());
    m_looksPage->setRowVisible(m_noIdentity, !node.identity);
}

void NodeInspector::showPlace(const query::Node& node) {
    std::vector<Choice> zones;
    std::ranges::transform(node.zones, std::back_inserter(zones), zoneChoice);
    m_zones->setPicked(zones);
    const bool hasZones = !zones.empty() || !m_terms.zones.empty();
    m_placePage->setRowVisible(m_zones, hasZones);
    m_placePage->setRowVisible(m_noZones, !hasZones);
    QStringList classes = kindNames() + node.without;
    classes.removeDuplicates();
    std::vector<Choice> absences;
    for (const QString& name : classes) {
        absences.push_back({name, query::conditionsOf({.without = {name}}).front().title, glyphOf(name),
                            tr("No other thing of this class may be near")});
    }
    m_without->setChoices(absences);
    m_without->setChosen(node.without);
}

void NodeInspector::applyClass(const QString& className) {
    editNode(tr("Change class"),
             [&](query::Query& query, query::Node& node) { query::setClass(query, node.id, className); });
}

void NodeInspector::editNode(const QString& title, const std::function<void(query::Query&, query::Node&)>& change,
                             bool merges) {
    // A field that loses the focus may report its value after the selection has gone.
    if (const query::Node* node = m_document.soleNode()) {
        m_document.edit(
            title, [&](query::Query& query) { change(query, *query::findNode(query, node->id)); },
            merges ? QueryDocument::Merging::WithPrevious : QueryDocument::Merging::Never);
    }
}

} // namespace stakeout::widgets
