const defaultQuery = `{
  roll(input: { notation: "4d6kh3" }, seed: "rustik") {
    text
    draws { sides face }
    odds(of: "total") { mean }
  }
}
`;
const url = new URL("graphql", location.href).href;
const subscriptionUrl = url.replace(/^http/, "ws");
const fetcher = GraphiQL.createFetcher({ url, subscriptionUrl, enableIncrementalDelivery: false });
ReactDOM.createRoot(document.getElementById("graphiql")).render(React.createElement(GraphiQL, { fetcher, defaultQuery }));
