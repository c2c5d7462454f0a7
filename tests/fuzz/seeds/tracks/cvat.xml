<annotations><meta><task><name>a</name><stop_frame>9</stop_frame><original_size><width>9</width></original_size></task></meta>
<track id="5" label="vehicle"><box frame="2" outside="0" rotation="5" xtl="1" ytl="2" xbr="4" ybr="6"><attribute name="type">car</attribute></box></track>
<image id="1"><box label="a" xtl="1" ytl="2" xbr="4" ybr="6"/></image></annotations>
